import { type ReactNode, useEffect, useState } from "react";
import { backupRecords } from "../../engine/formats/backup.ts";
import type { Outcome, Step } from "../../engine/formats/merge.ts";
import type { Records } from "../../engine/formats/recordKinds.ts";
import { storedName } from "../../engine/formats/records.ts";
import { failure, type Result } from "../../engine/model/result.ts";
import { numberText } from "../../engine/model/words.ts";
import { previewRestore, restoreBackups } from "../../state/armory/restore.ts";
import { causeOf } from "../../state/armory/write.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { toast } from "../../ui/Toast.tsx";
import { resultOpener } from "./resultOpener.ts";
import { stepsText } from "./text.ts";

const NAMES_SHOWN = 6;
const NOTHING_TO_ADD = "There is nothing to add: your armory holds all that this backup does.";

const OUTCOMES: Record<Outcome, string> = {
  new: "to add",
  version: "with another version here: both are kept",
  revived: "to bring back from your bin",
  binned: "to add to your bin",
  unreadable: "that this version cannot read: kept untouched",
  present: "already here",
};

function backupsIn(text: string): Result<{ backups: Records[] }> {
  try {
    const reason = "This file is not a Weapon Workshop backup. Use Import for weapons in other formats.";
    return backupRecords(JSON.parse(text.trim())) ?? failure(reason);
  } catch {
    return failure("This file is not a whole backup: it is cut off, damaged or of another kind.");
  }
}

/** All of the files, or else the first that cannot be read. */
function readBackups(texts: string[]): Result<{ backups: Records[] }> {
  const backups: Records[] = [];
  for (const [index, text] of texts.entries()) {
    const read = backupsIn(text);
    if (!read.ok) return texts.length > 1 ? failure(`File ${index + 1} of ${texts.length}: ${read.reason}`) : read;
    backups.push(...read.backups);
  }
  return { ok: true, backups };
}

function Group({ steps, outcome }: { steps: Step[]; outcome: Outcome }): ReactNode {
  const names = steps.flatMap(({ record }) => storedName(record) || []).slice(0, NAMES_SHOWN);
  const more = steps.length - names.length;
  return (
    <li className="surface px-3 py-2 wrap-anywhere">
      <b className="font-semibold">{stepsText(steps)}</b> {OUTCOMES[outcome]}
      {names.length > 0 && (
        <p className="line-clamp-3 text-sm text-muted">
          {names.join(", ")}
          {more > 0 && ` and ${numberText(more)} more`}
        </p>
      )}
    </li>
  );
}

/** Shows what the texts of some backups would add, and restores them as one. */
export default function RestoreDialog(props: { texts: string[]; onClose: () => void }): ReactNode {
  const { onClose } = props;
  const [read] = useState(() => readBackups(props.texts));
  const [preview, setPreview] = useState<Result<{ steps: Step[] }> | undefined>(read.ok ? undefined : read);
  const [busy, setBusy] = useState(false);
  useEffect(() => {
    if (read.ok)
      previewRestore(read.backups).then(
        (steps) => setPreview({ ok: true, steps }),
        (error: unknown) => setPreview(failure(`Could not open the armory. ${causeOf(error)}`)),
      );
  }, [read]);

  async function restore(): Promise<void> {
    if (busy || !read.ok) return;
    setBusy(true);
    const openResult = resultOpener();
    const stored = await restoreBackups(read.backups);
    onClose();
    if (stored?.length === 0) toast(NOTHING_TO_ADD);
    else if (stored) openResult("#/armory", `Restored ${stepsText(stored)}.`);
  }

  const steps = preview?.ok ? preview.steps : undefined;
  const adds = steps?.some(({ outcome }) => outcome !== "present");
  return (
    <Dialog title="Restore a backup" onClose={onClose}>
      {preview?.ok === false ? (
        <Notice failure>{preview.reason}</Notice>
      ) : (
        <p role="status">
          {!steps && "Reading the backup…"}
          {steps && !adds && NOTHING_TO_ADD}
          {adds && "Restoring only adds to your armory, and you can undo it."}
        </p>
      )}
      <ul className="grid grid-cols-1 gap-2 empty:hidden">
        {(Object.keys(OUTCOMES) as Outcome[]).map((outcome) => {
          const group = steps?.filter((step) => step.outcome === outcome) ?? [];
          return group.length > 0 && <Group key={outcome} steps={group} outcome={outcome} />;
        })}
      </ul>
      <div className="flex justify-end gap-1.5">
        <button type="button" className="btn" onClick={onClose}>
          {adds ? "Cancel" : "Done"}
        </button>
        {adds && (
          <button type="button" className="btn btn-primary" aria-disabled={busy} onClick={restore}>
            {busy ? "Restoring…" : "Restore"}
          </button>
        )}
      </div>
    </Dialog>
  );
}
