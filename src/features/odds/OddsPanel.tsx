import type { ReactNode } from "react";

export default function OddsPanel(): ReactNode {
  return null;
}
