import type { ReactNode } from "react";

export default function SharedCollectionScreen(): ReactNode {
  return null;
}
