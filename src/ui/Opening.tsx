import type { ReactNode } from "react";

/** Stands in for a screen or a list that is on its way. */
export function Opening(): ReactNode {
  return <p className="p-16 text-center text-muted">Opening…</p>;
}
