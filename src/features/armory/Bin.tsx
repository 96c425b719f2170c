import type { ReactNode } from "react";
import { deleteForever, setBinned } from "../../state/armory/changes.ts";
import { useArmory } from "../../state/armory/list.ts";
import type { Row } from "../../state/armory/rows.ts";
import { Icon } from "../../ui/Icon.tsx";
import { toast } from "../../ui/Toast.tsx";
import { Action } from "./Action.tsx";
import { columnsOf, DELETED } from "./columns.tsx";
import { DeleteForGood } from "./DeleteForGood.tsx";
import { namesText } from "./text.ts";
import { WeaponDialog } from "./WeaponDialog.tsx";
import { WeaponTable } from "./WeaponTable.tsx";

const COLUMNS = [...columnsOf(["system", "damage", "price"]), DELETED];

function BinActions({ rows, onDone }: { rows: Row[]; onDone: () => void }): ReactNode {
  const ids = rows.map(({ id }) => id);
  async function putBack(): Promise<void> {
    if (await setBinned(ids, false)) toast(`Put ${namesText(rows)} back.`);
    onDone();
  }
  return (
    <>
      <Action icon="i-undo-2" onClick={putBack}>
        Put back
      </Action>
      <DeleteForGood
        what={namesText(rows)}
        warning="This cannot be undone, except by restoring a backup."
        onDelete={() => deleteForever(ids).then(onDone)}
      >
        <Icon id="i-trash-2" /> Delete for good
      </DeleteForGood>
    </>
  );
}

export function Bin(): ReactNode {
  const { bin, unread } = useArmory();
  return (
    <WeaponTable
      label="Bin"
      rows={bin}
      unread={unread}
      columns={COLUMNS}
      initialSort={{ id: DELETED.id, desc: true }}
      actions={(rows, done) => <BinActions rows={rows} onDone={done} />}
      dialog={(row, close) => (
        <WeaponDialog row={row} onClose={close}>
          <BinActions rows={[row]} onDone={close} />
        </WeaponDialog>
      )}
      empty={
        <>
          <h2 className="text-xl">The bin is empty</h2>
          <p className="text-muted">Deleted weapons wait here until you put them back or delete them for good.</p>
        </>
      }
    />
  );
}
