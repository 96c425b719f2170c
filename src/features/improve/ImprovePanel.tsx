import type { ReactNode } from "react";

export default function ImprovePanel(): ReactNode {
  return null;
}
