import type { ReactNode } from "react";
import { describeAtPrice } from "../../engine/designs/atPrice.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Card } from "../../weapon-ui/card/Card.tsx";
import { useOwnPicture } from "../../weapon-ui/card/useOwnPicture.ts";
import type { LineRow } from "./lineRow.ts";

/** One weapon's card, over what can be done with it. */
export function WeaponDialog(props: { row: LineRow; onClose: () => void; children: ReactNode }): ReactNode {
  const { row, onClose, children } = props;
  return (
    <Dialog title={row.name} onClose={onClose}>
      <div>
        <Card weapon={{ ...describeAtPrice(row), image: useOwnPicture(row) }} />
      </div>
      <div className="card-actions">{children}</div>
    </Dialog>
  );
}
