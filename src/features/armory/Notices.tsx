import { type ReactNode, useState } from "react";
import { recordName } from "../../engine/formats/records.ts";
import { plural, quoted } from "../../engine/model/words.ts";
import { openInBuilder } from "../../state/address.ts";
import type { FlawedRecord } from "../../state/armory/list.ts";
import { undoRestore, useLastRestore } from "../../state/armory/restore.ts";
import { Notice } from "../../ui/Notice.tsx";
import { toast } from "../../ui/Toast.tsx";
import { downloadRecords } from "./backupFile.ts";
import { stepsText } from "./RestoreDialog.tsx";

const FIRST_SHOWN = 5;
const SHOWN_AT_A_PRESS = 200;

function downloadFlawed(flawed: FlawedRecord[]): void {
  const on = (shelf: string): FlawedRecord["raw"][] =>
    flawed.filter((record) => record.shelf === shelf).map(({ raw }) => raw);
  downloadRecords("unreadable", { weapons: on("weapons"), collections: on("collections") });
}

function Flawed({ record }: { record: FlawedRecord }): ReactNode {
  const { raw, reason, salvaged } = record;
  const name = quoted(recordName(raw));
  return (
    <li className="flex flex-wrap items-center gap-1.5 border-t py-1.5">
      <span className="min-w-48 flex-1">
        <b className="font-semibold">{name}</b> <span className="line-clamp-5 text-muted">{reason}</span>
      </span>
      {salvaged && (
        <button
          type="button"
          className="btn"
          aria-label={`Open a copy of ${name}`}
          onClick={() => openInBuilder(salvaged)}
        >
          Open a copy
        </button>
      )}
      <button type="button" className="btn" aria-label={`Export ${name}`} onClick={() => downloadFlawed([record])}>
        Export
      </button>
    </li>
  );
}

export function FlawedRecords({ flawed }: { flawed: FlawedRecord[] }): ReactNode {
  const [shown, setShown] = useState(FIRST_SHOWN);
  if (flawed.length === 0) return null;
  return (
    <Notice>
      <details open>
        <summary className="-my-3 py-3 font-semibold">
          {plural(flawed.length, "record")} could not be read, and will be kept untouched here and in backups
        </summary>
        <ul aria-label="Unreadable records" className="mt-3">
          {flawed.slice(0, shown).map((record) => (
            <Flawed key={JSON.stringify([record.shelf, record.raw.id])} record={record} />
          ))}
        </ul>
        {flawed.length > FIRST_SHOWN && (
          <div className="flex gap-1.5">
            <button type="button" className="btn" onClick={() => downloadFlawed(flawed)}>
              Export them all
            </button>
            {flawed.length > shown && (
              <button type="button" className="btn" onClick={() => setShown(shown + SHOWN_AT_A_PRESS)}>
                Show more
              </button>
            )}
          </div>
        )}
      </details>
    </Notice>
  );
}

export function LastRestore(): ReactNode {
  const { steps } = useLastRestore();
  if (!steps?.length) return null;
  async function undo(): Promise<void> {
    const undone = await undoRestore(steps ?? []);
    const spared = undone?.spared ? ` Kept ${plural(undone.spared, "record")} that you had changed since.` : "";
    const collected = undone?.collected
      ? ` Kept ${plural(undone.collected, "weapon")} that your collections hold.`
      : "";
    if (undone) toast(`The restore is undone.${spared}${collected}`);
  }
  return (
    <Notice>
      Restored {stepsText(steps)}.
      <div className="flex gap-1.5">
        <button type="button" className="btn" onClick={undo}>
          Undo the restore
        </button>
        <button type="button" className="btn btn-quiet" onClick={() => useLastRestore.setState({ steps: undefined })}>
          Dismiss
        </button>
      </div>
    </Notice>
  );
}
