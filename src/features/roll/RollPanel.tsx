import type { ReactNode } from "react";

export default function RollPanel(): ReactNode {
  return null;
}
