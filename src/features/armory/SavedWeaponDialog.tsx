import type { ReactNode } from "react";
import { NAME_LIMIT } from "../../engine/model/design.ts";
import { openInBuilder } from "../../state/address.ts";
import { addWeapons, setBinned } from "../../state/armory.ts";
import { renameWithDraft, sourceOf } from "../../state/armoryDraft.ts";
import type { Row } from "../../state/armoryRows.ts";
import { DialogButton } from "../../ui/DialogButton.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Labelled } from "../../ui/Labelled.tsx";
import { toast } from "../../ui/Toast.tsx";
import { Action } from "./Action.tsx";
import { CollectButton } from "./CollectButton.tsx";
import { FormDialog } from "./FormDialog.tsx";
import { ExportAndPrint } from "./outputs.tsx";
import { namesText } from "./text.ts";
import { WeaponDialog } from "./WeaponDialog.tsx";

const COPY = " (copy)";

export function edit(row: Row): void {
  openInBuilder(row.design, sourceOf(row));
}

export async function moveToBin(rows: Row[]): Promise<void> {
  const ids = rows.map(({ id }) => id);
  if (await setBinned(ids, true))
    toast(`Moved ${namesText(rows)} to the bin.`, { label: "Undo", run: () => setBinned(ids, false) });
}

async function duplicate({ design, name }: Row): Promise<void> {
  const copy = name.length + COPY.length > NAME_LIMIT ? name : name + COPY;
  if (await addWeapons([{ ...design, name: copy }])) toast(`Added ${copy} to your armory.`);
}

export function SavedWeaponDialog({ row, onClose }: { row: Row; onClose: () => void }): ReactNode {
  async function rename(form: FormData): Promise<void> {
    await renameWithDraft(row.id, String(form.get("name")).trim() || undefined);
    onClose();
  }
  const closeAnd = (run: () => unknown) => (): void => {
    onClose();
    run();
  };
  return (
    <WeaponDialog row={row} onClose={onClose}>
      <div className="col-span-full grid">
        <Action primary icon="i-hammer" onClick={() => edit(row)}>
          Edit in the builder
        </Action>
      </div>
      <DialogButton
        dialog={(close) => (
          <FormDialog title="Rename" verb="Rename" onSubmit={rename} onClose={close}>
            <Labelled label="Name">
              <input data-autofocus name="name" maxLength={NAME_LIMIT} defaultValue={row.name} className="input" />
            </Labelled>
          </FormDialog>
        )}
      >
        <Icon id="i-pencil" /> Rename
      </DialogButton>
      <Action icon="i-copy-plus" onClick={closeAnd(() => duplicate(row))}>
        Duplicate
      </Action>
      <ExportAndPrint rows={[row]} />
      <CollectButton rows={[row]} onDone={onClose} />
      <Action icon="i-trash-2" onClick={closeAnd(() => moveToBin([row]))}>
        Delete
      </Action>
    </WeaponDialog>
  );
}
