import { create } from "zustand";
import { planMerge, type Step } from "../engine/formats/merge.ts";
import type { Records } from "../engine/formats/records.ts";
import { readEverything } from "../storage/database.ts";
import { setDate } from "../storage/safety.ts";
import { write } from "./armoryWrite.ts";

/** What the last restore stored, for as long as it can be undone. */
export const useLastRestore = create<{ steps?: Step[] }>()(() => ({}));

export async function previewRestore(backup: Records): Promise<Step[]> {
  return planMerge(await readEverything(), backup, Date.now());
}

/** Plans again inside the transaction, since another tab may have saved after the preview. */
export async function restoreBackup(backup: Records): Promise<boolean> {
  const steps = await write(async (transaction) => {
    const armory = { weapons: await transaction.all("weapons"), collections: await transaction.all("collections") };
    const changes = planMerge(armory, backup, Date.now()).filter(({ outcome }) => outcome !== "present");
    for (const { shelf, record } of changes) transaction.put(shelf, record);
    return changes;
  });
  if (!steps) return false;
  setDate("wiped", undefined);
  useLastRestore.setState({ steps });
  return true;
}

/** Records that were edited since the restore stay, and are counted. */
export async function undoRestore(steps: Step[]): Promise<{ spared: number } | undefined> {
  const undone = await write(async (transaction) => {
    const current = await Promise.all(steps.map(({ shelf, record }) => transaction.get(shelf, record.id)));
    let spared = 0;
    for (const [index, { shelf, record, replaces }] of steps.entries()) {
      if (JSON.stringify(current[index]) !== JSON.stringify(record)) spared += current[index] ? 1 : 0;
      else if (replaces) transaction.put(shelf, replaces);
      else transaction.delete(shelf, record.id);
    }
    return { spared };
  });
  if (undone) useLastRestore.setState({ steps: undefined });
  return undone;
}
