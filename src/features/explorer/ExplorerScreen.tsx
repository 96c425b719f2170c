import type { ReactNode } from "react";

export default function ExplorerScreen(): ReactNode {
  return null;
}
