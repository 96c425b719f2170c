import { canonicalJson } from "../engine/designs/sameWeapon.ts";
import type { Ruleset } from "../engine/model/design.ts";
import {
  type Draft,
  type DraftRecord,
  draftOf,
  isDraftRecord,
  newDraftId,
  recordOf,
  sameFamily,
} from "./draftRecord.ts";
import { migrateDrafts } from "./migrateDrafts.ts";
import { type Area, readStored, removeStored, storedKeys, writeStored } from "./webStorage.ts";

// A tab's drafts are in sessionStorage, for Back and reloads, and in localStorage, for other tabs and later visits.
// Each has a key of its own, so no tab writes over another's work. Storage may be blocked or full: the builder carries on.

const KEY = "drafts.";
/** Holds the link of the draft that was kept last, for `app/boot.ts` and the crash screen. */
const LAST = "draft";
const MOST_DRAFTS = 50;
/** Browsers allow a site about 2.5 million or more, and the settings need some. */
const MOST_CHARACTERS = 2_000_000;

export interface KeptDrafts {
  /** This tab's, the latest first. */
  own(): DraftRecord[];
  /** This tab's, then the rest. */
  all(): DraftRecord[];
  keep(draft: Draft): void;
  /** Makes a kept draft this tab's. Its system must be loaded. */
  take(record: DraftRecord): Draft | undefined;
  /** Changes the kept drafts in the family of some loaded rules, and leaves them in their order. */
  update(ruleset: Ruleset, change: (draft: Draft) => Draft): void;
}

export function lastDraftLink(): string | undefined {
  return Object(readStored(LAST)).link;
}

function latestFirst(records: Iterable<DraftRecord>): DraftRecord[] {
  return [...records].sort((a, b) => b.keptAt - a.keptAt);
}

function readAll(area: Area): DraftRecord[] {
  return latestFirst(
    storedKeys(KEY, area)
      .map((key) => readStored(key, area))
      .filter(isDraftRecord),
  );
}

function share(record: DraftRecord): boolean {
  return writeStored(KEY + record.slot, record);
}

/** The link stands for the rulebook, which is slow to compare. */
function contentOf({ link, design }: DraftRecord): string {
  return link + canonicalJson({ ...design, rulebook: undefined });
}

function sameContent(record: DraftRecord, other: unknown): boolean {
  return isDraftRecord(other) && contentOf(record) === contentOf(other);
}

/** Of drafts that hold no edits of the user's, only the latest of each kind stays, so they push out no work. */
function kindOf({ design, origin, saved }: DraftRecord): string | undefined {
  return saved || origin !== "edited" ? `${design.system} ${design.rulebook?.name} ${saved || origin}` : undefined;
}

function prune(area: Area): void {
  const shared = area === "localStorage";
  const kinds = new Set<string>();
  let [count, characters] = [0, 0];
  for (const record of readAll(area)) {
    const kind = shared ? kindOf(record) : undefined;
    const outdated = kind !== undefined && kinds.has(kind);
    if (kind) kinds.add(kind);
    else count++;
    if (!outdated) characters += JSON.stringify(record).length;
    if (outdated || (!kind && count > MOST_DRAFTS) || characters > MOST_CHARACTERS)
      removeStored(KEY + (shared ? record.slot : record.id), area);
  }
}

export function openKeptDrafts(): KeptDrafts {
  migrateDrafts(share);
  const own = new Map(readAll("sessionStorage").map((record) => [record.id, record]));

  function write(draft: Draft, keptAt: number): DraftRecord {
    const before = own.get(draft.id);
    // If another tab has carried on from the same draft, its work stays and this one branches off.
    const inPlace = before && sameContent(before, readStored(KEY + before.slot));
    const record = recordOf(draft, inPlace ? before.slot : newDraftId(), keptAt);
    own.set(draft.id, record);
    // An outdated copy would win over the address on a reload.
    if (!writeStored(KEY + draft.id, record, "sessionStorage")) removeStored(KEY + draft.id, "sessionStorage");
    share(record);
    if (!inPlace || kindOf(record) !== kindOf(before))
      for (const area of ["localStorage", "sessionStorage"] as const) prune(area);
    return record;
  }

  function others(): DraftRecord[] {
    const bySlot = new Map([...own.values()].map((record) => [record.slot, record]));
    return readAll("localStorage").filter((record) => !sameContent(record, bySlot.get(record.slot)));
  }

  return {
    own: () => latestFirst(own.values()),
    all: () => [...latestFirst(own.values()), ...others()],
    keep(draft) {
      // Two in one millisecond must still have an order.
      const keptAt = Math.max(Date.now(), ...[...own.values()].map((record) => record.keptAt + 1));
      writeStored(LAST, { link: write(draft, keptAt).link });
    },
    take(record) {
      const taken = sameContent(record, own.get(record.id)) ? record : { ...record, id: newDraftId() };
      const draft = draftOf(taken);
      if (draft) own.set(taken.id, taken);
      return draft;
    },
    update(ruleset, change) {
      for (const record of [...others(), ...own.values()].filter(({ design }) => sameFamily(design, ruleset))) {
        const draft = draftOf(record);
        const changed = draft && change(draft);
        if (!changed || changed === draft) continue;
        if (own.get(record.id) === record) write(changed, record.keptAt);
        else share(recordOf(changed, record.slot, record.keptAt));
      }
    },
  };
}
