import type { ReactNode } from "react";

export default function AuditScreen(): ReactNode {
  return null;
}
