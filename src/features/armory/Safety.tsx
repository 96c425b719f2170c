import { type ReactNode, useEffect, useReducer, useState } from "react";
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
import { dayText } from "./text.ts";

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
