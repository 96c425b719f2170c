import { checked } from "../../engine/designs/restore.ts";
import { sameWeapon } from "../../engine/designs/sameWeapon.ts";
import { type RawRecord, weaponRecord } from "../../engine/formats/records.ts";
import type { Design } from "../../engine/model/design.ts";
import type { Transaction } from "../../storage/database.ts";
import type { Draft, Source } from "../../storage/draftRecord.ts";
import { clearsAfterAWeek, dateOf, SEVEN_DAYS_ADVICE } from "../../storage/safety.ts";
import { tab, useDraft } from "../draft.ts";
import { renameWeapon } from "./changes.ts";
import { savedAs, sourceIn } from "./savedAs.ts";
import { newId, tell, write } from "./write.ts";

const CHANGED =
  "This weapon was changed elsewhere after you opened it, so yours was saved as a new one. Both versions are kept in your armory.";
const GONE = "The weapon that you opened has been deleted or cannot be read, so yours was saved as a new one.";

/** A weapon as it was before it was saved over. */
export interface Replaced {
  record: RawRecord;
  design: Design;
  by: Source;
}

interface Outcome {
  source: Source;
  replaced?: Replaced;
  news?: string;
}

function add(transaction: Transaction, design: Design): Outcome {
  const id = newId();
  transaction.put("weapons", weaponRecord(id, design, Date.now()));
  return { source: { id, design } };
}

/** Stores a design over the weapon that it was opened from, unless that has changed, or the armory holds it already. */
export async function store(transaction: Transaction, design: Design, opened?: Source): Promise<Outcome> {
  const record = opened && (await transaction.get("weapons", opened.id));
  const stored = sourceIn(record, design);
  const identical = stored && sameWeapon(stored.design, design) ? stored : await savedAs(transaction, design);
  if (identical) return { source: identical };
  if (!opened) return add(transaction, design);
  if (!record || !stored || !sameWeapon(stored.design, opened.design))
    return { ...add(transaction, design), news: stored ? CHANGED : GONE };

  // Members that a later release added stay; details that the user has cleared do not.
  const unknown = Object.fromEntries(Object.entries(record).filter(([member]) => !(member in stored.design)));
  transaction.put("weapons", { ...unknown, ...weaponRecord(stored.id, design, Date.now()) });
  const source = { id: stored.id, design };
  return { source, replaced: { record, design: stored.design, by: source } };
}

async function save(pressed: Draft, asCopy: boolean): Promise<Replaced | undefined> {
  const { design } = checked(pressed.design);
  const now = useDraft.getState();
  // The save before this one may have given the draft a source since the button was pressed.
  const draft = now.id === pressed.id ? { ...pressed, source: now.source } : pressed;
  const first = !dateOf("firstSave");
  const outcome = await write(
    (transaction) => (asCopy ? add(transaction, design) : store(transaction, design, draft.source)),
    { key: draft.id, designs: [design] },
  );
  if (!outcome) return undefined;
  tab.notify({ type: "saved", draft, source: outcome.source });
  if (outcome.news) tell(outcome.news);
  else if (first && clearsAfterAWeek()) tell(SEVEN_DAYS_ADVICE);
  return outcome.replaced;
}

let lastSave: Promise<Replaced | undefined> = Promise.resolve(undefined);

/** Saves the draft as it was when the button was pressed. Saves take turns, so that each sees the one before. */
export function saveDraft(draft: Draft, asCopy = false): Promise<Replaced | undefined> {
  const next = (): Promise<Replaced | undefined> => save(draft, asCopy);
  lastSave = lastSave.then(next, next);
  return lastSave;
}

/** Puts back the record that a save replaced. If the weapon has changed again since, the record goes beside it. */
export async function undoSave({ record, design, by }: Replaced): Promise<{ inPlace: boolean } | undefined> {
  const undone = await write(
    async (transaction) => {
      const stored = sourceIn(await transaction.get("weapons", by.id), design);
      const inPlace = stored !== undefined && sameWeapon(stored.design, by.design);
      if (inPlace) transaction.put("weapons", record);
      else if (!(await savedAs(transaction, design))) transaction.put("weapons", { ...record, id: newId() });
      return { inPlace };
    },
    { key: by.id, designs: [design] },
  );
  if (undone?.inPlace) tab.notify({ type: "changed", source: by, design });
  return undone;
}

/** The drafts of that weapon take the new name too, so that their next save is no conflict. */
export async function renameWithDraft(id: string, name: Design["name"]): Promise<void> {
  const before = (await renameWeapon(id, name))?.before;
  if (!before) return;
  const source = { id, design: before };
  tab.notify({ type: "changed", source, design: { ...before, name }, renamed: true });
}
