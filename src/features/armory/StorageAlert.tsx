import type { ReactNode } from "react";

export function StorageAlert(): ReactNode {
  return null;
}
