import { checksum } from "./checksum.ts";
import { toLink } from "./link.ts";
import { type RawRecord, type Records, readCollectionRecord, readWeaponRecord } from "./records.ts";

/** "version" is a record that differs from the one here with its id. It gets a new id, and both are kept. */
export type Outcome = "new" | "binned" | "version" | "revived" | "unreadable" | "present";

export interface Step {
  shelf: keyof Records;
  outcome: Outcome;
  /** What to store, unless it is already present. */
  record: RawRecord;
  /** The record that this takes out of the bin. */
  replaces?: RawRecord;
}

type Id = RawRecord["id"];

const OTHER_VERSION = " (from backup)";

function verbatim(raw: RawRecord): string {
  return JSON.stringify({ ...raw, id: undefined });
}

function weaponContent(raw: RawRecord): string {
  const weapon = readWeaponRecord(raw);
  return "reason" in weapon ? verbatim(raw) : toLink(weapon.design);
}

function collectionContent(raw: RawRecord): string {
  const read = readCollectionRecord(raw);
  return "reason" in read
    ? verbatim(raw)
    : JSON.stringify([read.name.replaceAll(OTHER_VERSION, ""), read.markup, read.items]);
}

/** The id that already holds this content, or else a free one. The same ids are tried every time. */
function placeOf(raw: RawRecord, shelf: Map<Id, RawRecord>, contentOf: (raw: RawRecord) => string): Id {
  let { id } = raw;
  for (let held = shelf.get(id); held; held = shelf.get(id)) {
    if (verbatim(held) === verbatim(raw) || contentOf(held) === contentOf(raw)) break;
    id = `${id}~${checksum(contentOf(raw))}`;
  }
  return id;
}

function weaponStep(raw: RawRecord, shelf: Map<Id, RawRecord>, now: number): Omit<Step, "shelf"> {
  const id = placeOf(raw, shelf, weaponContent);
  const held = shelf.get(id);
  const weapon = readWeaponRecord(raw);
  if ("reason" in weapon) return { outcome: held ? "present" : "unreadable", record: held ?? { ...raw, id } };
  const binned = weapon.deletedAt !== undefined;
  if (!held) {
    const record = { ...raw, id, savedAt: weapon.savedAt ?? now };
    return { outcome: binned ? "binned" : id === raw.id ? "new" : "version", record };
  }
  const { deletedAt, ...live } = held as RawRecord & { deletedAt?: number };
  if (binned || deletedAt === undefined) return { outcome: "present", record: held };
  return { outcome: "revived", record: live, replaces: held };
}

function collectionStep(found: RawRecord, shelf: Map<Id, RawRecord>, moved: Map<Id, Id>): Omit<Step, "shelf"> {
  const read = readCollectionRecord(found);
  const raw =
    "reason" in read
      ? found
      : { ...found, items: read.items.map((item) => ({ ...item, id: moved.get(item.id) ?? item.id })) };
  const id = placeOf(raw, shelf, collectionContent);
  const held = shelf.get(id);
  if (held) return { outcome: "present", record: held };
  if ("reason" in read) return { outcome: "unreadable", record: { ...raw, id } };
  const renamed = { ...raw, id, name: read.name + OTHER_VERSION };
  return id === raw.id ? { outcome: "new", record: raw } : { outcome: "version", record: renamed };
}

/** What restoring a backup would do. It never replaces or removes content, and a second run finds all of it present. */
export function planMerge(armory: Records, backup: Records, now: number): Step[] {
  const weapons = new Map(armory.weapons.map((raw) => [raw.id, raw]));
  const collections = new Map(armory.collections.map((raw) => [raw.id, raw]));
  const moved = new Map<Id, Id>();
  const steps: Step[] = [];
  for (const raw of backup.weapons) {
    const step = weaponStep(raw, weapons, now);
    weapons.set(step.record.id, step.record);
    if (!moved.has(raw.id)) moved.set(raw.id, step.record.id);
    steps.push({ shelf: "weapons", ...step });
  }
  for (const raw of backup.collections) {
    const step = collectionStep(raw, collections, moved);
    collections.set(step.record.id, step.record);
    steps.push({ shelf: "collections", ...step });
  }
  return steps;
}
