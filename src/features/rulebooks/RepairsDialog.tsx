import type { ReactNode } from "react";
import type { Repair } from "../../engine/layers/rulebook/editing/repaired.ts";
import { plural } from "../../engine/model/words.ts";
import { Dialog } from "../../ui/Dialog.tsx";

interface Props {
  question: string;
  repairs: Repair[];
  onConfirm: () => void;
  onClose: () => void;
}

export function RepairsDialog({ question, repairs, onConfirm, onClose }: Props): ReactNode {
  return (
    <Dialog title={question} onClose={onClose}>
      <p>This changes {plural(repairs.length, "other rule")}.</p>
      <ul className="grid grid-cols-1 gap-1.5">
        {repairs.map(({ owner, before, after }, index) => (
          <li key={index} className="surface px-3 py-2 wrap-anywhere">
            {owner && <b>{owner}: </b>}
            {before}{" "}
            <span className="block text-sm text-muted">
              {after ? `It becomes: ${after}` : "This rule no longer applies."}
            </span>
          </li>
        ))}
      </ul>
      <div className="flex justify-end gap-2">
        <button type="button" className="btn" data-autofocus onClick={onClose}>
          Cancel
        </button>
        <button type="button" className="btn btn-primary" onClick={onConfirm}>
          Go ahead
        </button>
      </div>
    </Dialog>
  );
}
