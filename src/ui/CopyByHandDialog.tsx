import type { ReactNode } from "react";
import { Dialog } from "./Dialog.tsx";

export default function CopyByHandDialog({ text, onClose }: { text: string; onClose: () => void }): ReactNode {
  return (
    <Dialog title="Copy it from here" onClose={onClose}>
      <p>This browser keeps its clipboard closed to the page.</p>
      <textarea
        readOnly
        data-autofocus
        aria-label="Text to copy"
        rows={5}
        className="input"
        value={text}
        onFocus={(event) => event.target.select()}
      />
    </Dialog>
  );
}
