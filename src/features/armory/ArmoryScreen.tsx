import type { ReactNode } from "react";

export default function ArmoryScreen(): ReactNode {
  return null;
}
