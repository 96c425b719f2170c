import type { ReactNode } from "react";

/** "i-" and the name of a Lucide icon. The build collects every such string into one sprite, which `boot` puts in the page. */
export type IconId = `i-${string}`;

/** Decoration, unless it has a `label`. */
export function Icon({ id, label, className = "" }: { id: IconId; label?: string; className?: string }): ReactNode {
  return (
    <svg
      viewBox="0 0 24 24"
      role={label && "img"}
      aria-label={label}
      aria-hidden={!label}
      className={`icon ${className}`}
    >
      <use href={`#${id}`} />
    </svg>
  );
}
