import type { ReactNode } from "react";

export default function CompareScreen(): ReactNode {
  return null;
}
