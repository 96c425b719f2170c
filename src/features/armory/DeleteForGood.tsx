import type { ReactNode } from "react";
import { DialogButton } from "../../ui/DialogButton.tsx";
import { FormDialog } from "./FormDialog.tsx";

interface Props {
  /** To follow "Delete". */
  what: string;
  warning: string;
  /** The button's name, where its face does not say enough. */
  label?: string;
  onDelete: () => Promise<unknown>;
  children: ReactNode;
}

/** A button that asks before it deletes. */
export function DeleteForGood({ what, warning, label, onDelete, children }: Props): ReactNode {
  return (
    <DialogButton
      aria-label={label}
      dialog={(close) => (
        <FormDialog title={`Delete ${what} for good?`} verb="Delete for good" onSubmit={onDelete} onClose={close}>
          <p>{warning}</p>
        </FormDialog>
      )}
    >
      {children}
    </DialogButton>
  );
}
