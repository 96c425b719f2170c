import type { ReactNode } from "react";
import type { Row } from "../../state/armory/rows.ts";
import { navigate } from "../../state/route.ts";
import { DialogButton } from "../../ui/DialogButton.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { onDemand } from "../../ui/onDemand.tsx";
import { toast } from "../../ui/Toast.tsx";
import { compareLink, MOST_COMPARED } from "../compare/link.ts";
import { openPrint } from "../print/job.ts";
import { Action } from "./Action.tsx";

const ExportDialog = onDemand(() => import("../export/ExportDialog.tsx"));

interface Props {
  rows: readonly Row[];
  /** The collection that they are in, whose markup is in their prices. */
  collection?: { name: string; markup: number };
}

export function CompareButton({ rows }: Props): ReactNode {
  function compare(): void {
    if (rows.length > MOST_COMPARED) toast(`Select at most ${MOST_COMPARED} weapons to compare.`);
    else navigate(compareLink(rows.map(({ design }) => design)));
  }
  return (
    <Action icon="i-scale" onClick={compare}>
      Compare
    </Action>
  );
}

export function ExportAndPrint({ rows, collection }: Props): ReactNode {
  const list = { title: collection?.name, markup: collection?.markup };
  const print = (): void => openPrint({ ...list, items: rows.map(({ design, quantity }) => ({ design, quantity })) });
  return (
    <>
      <DialogButton
        dialog={(close) => (
          <ExportDialog
            designs={rows.map(({ design }) => design)}
            collection={{ ...list, quantities: rows.map(({ quantity }) => quantity) }}
            onClose={close}
          />
        )}
      >
        <Icon id="i-file-output" /> Export
      </DialogButton>
      <Action icon="i-printer" onClick={print}>
        Print
      </Action>
    </>
  );
}
