import { type ReactNode, useState } from "react";
import { NAME_LIMIT } from "../../engine/model/design.ts";
import { addCollection, addToCollection } from "../../state/armory/changes.ts";
import { useArmory } from "../../state/armory/list.ts";
import type { Row } from "../../state/armory/rows.ts";
import { navigate } from "../../state/route.ts";
import { Select } from "../../ui/form/Select.tsx";
import { Labelled } from "../../ui/Labelled.tsx";
import { toast } from "../../ui/Toast.tsx";
import { collectionPath } from "./collectionPath.ts";
import { FormDialog } from "./FormDialog.tsx";
import { namesText } from "./text.ts";

interface Props {
  rows: Row[];
  onDone?: () => void;
  onClose: () => void;
}

export function CollectionName({ name }: { name?: string }): ReactNode {
  return (
    <Labelled label="Collection name">
      <input
        required
        name="name"
        pattern=".*\S.*"
        maxLength={NAME_LIMIT}
        defaultValue={name}
        placeholder="A shop, or a party's gear"
        className="input"
      />
    </Labelled>
  );
}

export function CollectDialog({ rows, onDone, onClose }: Props): ReactNode {
  const collections = useArmory((armory) => armory.collections);
  const [chosen, setChosen] = useState(collections[0]?.id);
  const existing = collections.find(({ id }) => id === chosen);
  const names = Object.fromEntries(collections.map(({ id, name }) => [id, name]));

  async function add(form: FormData): Promise<void> {
    const items = rows.map(({ id }) => ({ id, quantity: 1 }));
    const target = existing
      ? (await addToCollection(existing.id, items))?.before
      : await addCollection({ name: String(form.get("name")).trim(), markup: 0, items });
    if (!target) return;
    toast(`Added ${namesText(rows)} to ${target.name}.`, {
      label: "Open",
      run: () => navigate(collectionPath(target.id)),
    });
    onDone?.();
  }

  return (
    <FormDialog title={`Add ${namesText(rows)} to a collection`} verb="Add" onSubmit={add} onClose={onClose}>
      {collections.length > 0 && (
        <Select
          label="Collection"
          options={{ ...names, "": "A new collection…" }}
          value={existing?.id}
          onChange={setChosen}
        />
      )}
      {!existing && <CollectionName />}
    </FormDialog>
  );
}
