import { checksum } from "../../engine/formats/checksum.ts";
import type { SharedCollection } from "../../engine/formats/collectionLink.ts";
import { toLink } from "../../engine/formats/link.ts";
import {
  collectionRecord,
  type RawRecord,
  readCollectionRecord,
  readWeaponRecord,
  type SavedWeapon,
  weaponRecord,
} from "../../engine/formats/records.ts";
import type { Collection } from "../../engine/model/collection.ts";
import type { Design } from "../../engine/model/design.ts";
import { newId, write } from "./write.ts";

interface Kept {
  /** How many of the weapons were not in the armory yet. */
  added: number;
  collection?: { id: string; isNew: boolean };
}

const linkWithoutNotes = (design: Design): string => toLink({ ...design, notes: undefined });

/** Hands out each saved weapon once, for a design that is the same. A link may have left the notes out. */
function matcher(saved: SavedWeapon[]): (design: Design) => string | undefined {
  const byLink = new Map<string, SavedWeapon[]>();
  for (const weapon of saved) {
    const link = linkWithoutNotes(weapon.design);
    if (!byLink.get(link)?.push(weapon)) byLink.set(link, [weapon]);
  }
  return (design) => {
    const alike = byLink.get(linkWithoutNotes(design)) ?? [];
    const exact = alike.findIndex((weapon) => weapon.design.notes === design.notes);
    return exact < 0 && design.notes ? undefined : alike.splice(Math.max(0, exact), 1)[0]?.id;
  };
}

/** The weapons outside the bin that might be these. Reading the rest of a large armory would take seconds. */
function candidates(records: RawRecord[], designs: Design[]): SavedWeapon[] {
  const names = new Set<unknown>(designs.map(({ name }) => name));
  return records
    .filter((raw) => names.has("name" in raw ? raw.name : undefined))
    .map(readWeaponRecord)
    .flatMap((read) => ("reason" in read || read.deletedAt !== undefined ? [] : read));
}

/** Adds those of a link's weapons that the armory lacks and, if it is given, their collection, unless that is there too. */
export function keepShared(
  shared: SharedCollection["items"],
  list?: Pick<Collection, "name" | "markup">,
): Promise<Kept | undefined> {
  const designs = shared.map(({ design }) => design);
  return write<Kept>(
    async (transaction) => {
      const records = await transaction.all("weapons");
      const saved = candidates(records, designs);
      const live = new Set(records.flatMap((raw) => ("deletedAt" in raw && raw.deletedAt !== undefined ? [] : raw.id)));
      const byId = new Map(saved.map((weapon) => [weapon.id, weapon]));

      /** Whether sharing this collection would give the same link. */
      function isShared({ name, markup, items }: Collection): boolean {
        const lines = items.filter(({ id }) => live.has(id));
        if (name !== list?.name || markup !== list.markup || lines.length !== shared.length) return false;
        return shared.every(({ design, quantity }, at) => {
          const weapon = byId.get(lines[at]?.id ?? "");
          return weapon && quantity === lines[at]?.quantity && matcher([weapon])(design);
        });
      }
      const collections = (await transaction.all("collections")).map(readCollectionRecord);
      const same = collections.flatMap((read) => ("reason" in read ? [] : read)).find(isShared);
      if (same) return { added: 0, collection: { id: same.id, isNew: false } };

      const match = matcher(saved);
      const now = Date.now();
      let added = 0;
      const items = shared.map(({ design, quantity }) => {
        const id = match(design) ?? newId();
        // A millisecond apart, so that the armory lists them in the order given.
        if (!byId.has(id)) transaction.put("weapons", weaponRecord(id, design, now - added++));
        return { id, quantity };
      });
      if (!list) return { added };
      const record = collectionRecord({ ...list, id: newId(), items });
      transaction.put("collections", record);
      return { added, collection: { id: record.id, isNew: true } };
    },
    { key: checksum(JSON.stringify(designs)), designs },
  );
}
