import type { ReactNode } from "react";
import type { Design } from "../../engine/model/design.ts";
export default function ExportDialog(_: { designs: Design[]; onClose: () => void }): ReactNode {
  return null;
}
