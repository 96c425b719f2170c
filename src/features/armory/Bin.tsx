import type { ReactNode } from "react";
import { KINDS, type RecordKind } from "../../engine/formats/recordKinds.ts";
import { useArmory } from "../../state/armory/list.ts";
import { Icon } from "../../ui/Icon.tsx";
import { weaponColumns } from "../../weapon-ui/columns.tsx";
import { Action } from "./Action.tsx";
import { deleteAndTell, putBackAndTell } from "./binActions.ts";
import { DELETED } from "./columns.tsx";
import { DeleteForGood } from "./DeleteForGood.tsx";
import { namesText } from "./text.ts";
import { WeaponDialog } from "./WeaponDialog.tsx";
import { WeaponList } from "./WeaponList.tsx";

const COLUMNS = [...weaponColumns("system", "rarity", "damage", "price"), DELETED];

interface ActionProps {
  kind?: RecordKind;
  records: readonly { id: string; name: string }[];
  onDone?: () => void;
}

function BinActions({ kind = "weapons", records, onDone }: ActionProps): ReactNode {
  return (
    <>
      <Action icon="i-undo-2" onClick={() => putBackAndTell(kind, records).then(onDone)}>
        Put back
      </Action>
      <DeleteForGood
        what={namesText(records, kind)}
        warning="This cannot be undone, except by restoring a backup."
        onDelete={() => deleteAndTell(kind, records).then(onDone)}
      >
        <Icon id="i-trash-2" /> Delete for good
      </DeleteForGood>
    </>
  );
}

function BinnedWeapons(): ReactNode {
  const { bin, reading } = useArmory();
  return (
    <WeaponList
      label="Bin"
      rows={bin}
      reading={reading}
      columns={COLUMNS}
      initialSort={{ id: DELETED.id, desc: true }}
      actions={(rows, done) => <BinActions records={rows} onDone={done} />}
      dialog={(row, close) => (
        <WeaponDialog row={row} onClose={close}>
          <BinActions records={[row]} onDone={close} />
        </WeaponDialog>
      )}
      empty={
        <>
          <h2 className="text-xl">The bin is empty</h2>
          <p className="text-muted">Whatever you delete waits here until you put it back or delete it for good.</p>
        </>
      }
    />
  );
}

export function Bin(): ReactNode {
  const { bin, otherBin, reading } = useArmory();
  return (
    <>
      <ul aria-label="Also in the bin" className="grid grid-cols-1 gap-1.5 empty:hidden">
        {otherBin.map(({ kind, id, name }) => (
          <li key={`${kind} ${id}`} className="surface flex flex-wrap items-center gap-1.5 px-3 py-2">
            <span className="grow basis-full wrap-anywhere sm:basis-48">
              <b className="font-semibold">{name}</b> <span className="text-muted">({KINDS[kind].noun})</span>
            </span>
            <BinActions kind={kind} records={[{ id, name }]} />
          </li>
        ))}
      </ul>
      {(otherBin.length === 0 || bin.length > 0 || reading) && <BinnedWeapons />}
    </>
  );
}
