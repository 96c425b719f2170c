import { type ReactNode, useEffect, useReducer, useRef, useState } from "react";
import { causeOf, tell } from "../../state/armory/write.ts";
import {
  askToPersist,
  clearsAfterAWeek,
  dateOf,
  isPersistent,
  SEVEN_DAYS_ADVICE,
  setDate,
} from "../../storage/safety.ts";
import { Notice } from "../../ui/Notice.tsx";
import { toast } from "../../ui/Toast.tsx";
import { Action } from "./Action.tsx";
import { downloadBackup } from "./backupFile.ts";
import RestoreDialog from "./RestoreDialog.tsx";
import { dayText } from "./text.ts";

export function BackUpButton({ onDone }: { onDone: () => void }): ReactNode {
  const backUp = (): Promise<void> =>
    downloadBackup().then(onDone, (error: unknown) => tell(`Could not back up the armory. ${causeOf(error)}`, false));
  return (
    <Action icon="i-download" onClick={backUp}>
      Back up
    </Action>
  );
}

export function RestoreButton(): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [text, setText] = useState<string>();
  async function read(input: HTMLInputElement): Promise<void> {
    const files = [...(input.files ?? [])];
    // So that the same file can be chosen again.
    input.value = "";
    if (files.length === 0) return;
    try {
      const { fileText } = await import("../import/fileText.ts");
      setText(await fileText(files));
    } catch (error) {
      tell(error instanceof RangeError ? error.message : "This file could not be read.", false);
    }
  }
  return (
    <>
      <Action icon="i-upload" onClick={() => picker.current?.click()}>
        Restore
      </Action>
      <input hidden ref={picker} type="file" aria-label="Backup file" onChange={({ target }) => read(target)} />
      {text !== undefined && <RestoreDialog text={text} onClose={() => setText(undefined)} />}
    </>
  );
}

function Persistence(): ReactNode {
  const [granted, setGranted] = useState<boolean>();
  useEffect(() => {
    void isPersistent().then(setGranted);
  }, []);
  async function ask(): Promise<void> {
    const answer = await askToPersist();
    setGranted(answer);
    if (!answer) toast("The browser said no. Installing the app often helps; until then, keep a backup.");
  }
  if (granted === undefined) return null;
  if (granted) return "Persistent storage: granted.";
  return (
    <>
      Persistent storage: not granted, so the browser may clear it to free space.{" "}
      <button type="button" className="link -my-3 py-3" onClick={ask}>
        Ask again
      </button>
    </>
  );
}

/** How safe the weapons are in this browser, and what to do about it. */
export function Safety({ hasWeapons }: { hasWeapons: boolean }): ReactNode {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const lastBackup = dateOf("lastBackup");
  function acknowledge(): void {
    setDate("wiped", undefined);
    redraw();
  }
  return (
    <>
      <p className="-mt-3 text-sm text-muted">
        Kept in this browser only. Last backup: {lastBackup ? dayText(lastBackup) : "never"}.{" "}
        <Persistence key={String(hasWeapons)} />
      </p>
      {dateOf("wiped") && (
        <Notice failure>
          The weapons that you kept here have been cleared from this browser. Restore your last backup to get them back.
          <button type="button" className="btn w-fit" onClick={acknowledge}>
            Dismiss
          </button>
        </Notice>
      )}
      {clearsAfterAWeek() && <Notice>{SEVEN_DAYS_ADVICE}</Notice>}
    </>
  );
}
