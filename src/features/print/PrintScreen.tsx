import type { ReactNode } from "react";

export default function PrintScreen(): ReactNode {
  return null;
}
