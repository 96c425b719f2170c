import type { ReactNode } from "react";

/** Lets something wide scroll inside itself, by keyboard too, so that the page never scrolls sideways. */
export function ScrollX({
  label,
  className = "",
  children,
}: {
  label: string;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling area must take focus
    <figure tabIndex={0} aria-label={label} className={`relative overflow-x-auto ${className}`}>
      {children}
    </figure>
  );
}
