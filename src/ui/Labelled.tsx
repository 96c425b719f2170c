import type { ReactNode } from "react";

/** A caption over one input, select or textarea. */
export function Labelled({
  label,
  className = "",
  children,
}: {
  label: string;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label className={`grid min-w-0 grid-cols-1 content-start gap-1 ${className}`}>
      <span className="caption">{label}</span>
      {children}
    </label>
  );
}
