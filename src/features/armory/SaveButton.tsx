import type { ReactNode } from "react";

export function SaveButton(): ReactNode {
  return null;
}
