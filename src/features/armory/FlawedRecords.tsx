import { type ReactNode, useState } from "react";
import { groupByKind } from "../../engine/formats/recordKinds.ts";
import { recordName } from "../../engine/formats/records.ts";
import { plural, quoted } from "../../engine/model/words.ts";
import { openInBuilder } from "../../state/address.ts";
import { deleteUnreadable } from "../../state/armory/bin.ts";
import type { FlawedRecord } from "../../state/armory/entries.ts";
import { Notice } from "../../ui/Notice.tsx";
import { downloadRecords } from "./backupFile.ts";
import { DeleteForGood } from "./DeleteForGood.tsx";

const FIRST_SHOWN = 5;
const SHOWN_AT_A_PRESS = 200;
const WARNING =
  "This cannot be undone. A later version of the app may read what this one cannot, so export it first if you might want it.";

function downloadFlawed(flawed: FlawedRecord[]): void {
  downloadRecords("unreadable", groupByKind(flawed));
}

function Flawed({ record }: { record: FlawedRecord }): ReactNode {
  const { raw, reason, salvaged } = record;
  const name = quoted(recordName(raw));
  return (
    <li className="flex flex-wrap items-center gap-1.5 border-t py-1.5">
      <span className="grow basis-full sm:basis-48">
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
      <DeleteForGood what={name} label={`Delete ${name}`} warning={WARNING} onDelete={() => deleteUnreadable([record])}>
        Delete
      </DeleteForGood>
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
            <Flawed key={JSON.stringify([record.kind, record.raw.id])} record={record} />
          ))}
        </ul>
        {flawed.length > FIRST_SHOWN && (
          <div className="flex flex-wrap gap-1.5">
            <button type="button" className="btn" onClick={() => downloadFlawed(flawed)}>
              Export them all
            </button>
            <DeleteForGood
              what={plural(flawed.length, "record")}
              warning={WARNING}
              onDelete={() => deleteUnreadable(flawed)}
            >
              Delete them all
            </DeleteForGood>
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
