import { type ComponentProps, type ReactNode, useState } from "react";

interface Props extends ComponentProps<"button"> {
  /** The dialog, which may be lazy. It is mounted only while open. */
  dialog: (close: () => void) => ReactNode;
}

export function DialogButton({ dialog, className = "btn", ...button }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" aria-haspopup="dialog" className={className} onClick={() => setOpen(true)} {...button} />
      {open && dialog(() => setOpen(false))}
    </>
  );
}
