import { create } from "zustand";
import { planMerge, type Step } from "../../engine/formats/merge.ts";
import { type Records, readCollectionRecord } from "../../engine/formats/records.ts";
import { readEverything } from "../../storage/database.ts";
import { setDate } from "../../storage/safety.ts";
import { write } from "./write.ts";

/** What the last restore stored, and every collection as it left them (in JSON), for as long as it can be undone. */
export const useLastRestore = create<{ steps?: Step[]; collections?: Set<string> }>()(() => ({}));

export async function previewRestore(backup: Records): Promise<Step[]> {
  return planMerge(await readEverything(), backup, Date.now());
}

/** Plans again inside the transaction, since another tab may have saved after the preview. */
export async function restoreBackup(backup: Records): Promise<boolean> {
  const restored = await write(async (transaction) => {
    const armory = { weapons: await transaction.all("weapons"), collections: await transaction.all("collections") };
    const changes = planMerge(armory, backup, Date.now()).filter(({ outcome }) => outcome !== "present");
    for (const { shelf, record } of changes) transaction.put(shelf, record);
    const collections = await transaction.all("collections");
    return { steps: changes, collections: new Set(collections.map((raw) => JSON.stringify(raw))) };
  });
  if (!restored) return false;
  setDate("wiped", undefined);
  useLastRestore.setState(restored);
  return true;
}

/** Records that were edited since the restore stay, as do the weapons of a collection made or edited since. */
export async function undoRestore(steps: Step[]): Promise<{ spared: number; collected: number } | undefined> {
  const { collections } = useLastRestore.getState();
  const undone = await write(async (transaction) => {
    const current = await Promise.all(steps.map(({ shelf, record }) => transaction.get(shelf, record.id)));
    const edited = (await transaction.all("collections")).filter((raw) => !collections?.has(JSON.stringify(raw)));
    const items = edited.map(readCollectionRecord).flatMap((read) => ("reason" in read ? [] : read.items));
    const held = new Set<unknown>(items.map(({ id }) => id));
    let spared = 0;
    let collected = 0;
    for (const [index, { shelf, record, replaces }] of steps.entries()) {
      if (JSON.stringify(current[index]) !== JSON.stringify(record)) spared += current[index] ? 1 : 0;
      else if (shelf === "weapons" && held.has(record.id)) collected++;
      else if (replaces) transaction.put(shelf, replaces);
      else transaction.delete(shelf, record.id);
    }
    return { spared, collected };
  });
  if (undone) useLastRestore.setState({ steps: undefined });
  return undone;
}
