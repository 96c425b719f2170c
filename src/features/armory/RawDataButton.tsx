import type { ReactNode } from "react";

export function RawDataButton(): ReactNode {
  return null;
}
