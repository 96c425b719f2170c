import { type ReactNode, useActionState, useEffect, useRef } from "react";
import { Dialog } from "../../ui/Dialog.tsx";

interface Props {
  title: string;
  /** The label of the button that sends the form. */
  verb: string;
  /** The dialog closes when this is done. A failure has the armory's own alert. */
  onSubmit: (form: FormData) => Promise<unknown>;
  onClose: () => void;
  /** A further button, set apart from the other two. */
  aside?: ReactNode;
  children: ReactNode;
}

/** Focus starts on its first field. */
export function FormDialog({ title, verb, onSubmit, onClose, aside, children }: Props): ReactNode {
  const fields = useRef<HTMLFormElement>(null);
  // Presses queue up, so only the first one counts.
  const [, send] = useActionState(async (sent: boolean, form: FormData) => {
    if (!sent) await onSubmit(form);
    // If it was cancelled meanwhile, this would close whichever dialog is open by now.
    if (fields.current) onClose();
    return true;
  }, false);
  useEffect(() => fields.current?.querySelector<HTMLElement>("input, select")?.focus(), []);
  return (
    <Dialog title={title} onClose={onClose}>
      <form ref={fields} action={send} autoComplete="off" className="grid grid-cols-1 gap-4">
        {children}
        <div className="flex flex-wrap justify-end gap-1.5">
          {aside && <span className="mr-auto">{aside}</span>}
          <button type="button" className="btn" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" className="btn btn-primary">
            {verb}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
