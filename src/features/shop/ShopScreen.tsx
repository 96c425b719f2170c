import { type ReactNode, useActionState, useMemo } from "react";
import { plural } from "../../engine/model/words.ts";
import { hasPrices } from "../../engine/search/prices.ts";
import { SELLERS, type Seller } from "../../engine/search/sellers.ts";
import { SYSTEMS } from "../../engine/systems/registry.ts";
import { addWeapons } from "../../state/armory/changes.ts";
import { useDraft } from "../../state/draft.ts";
import { navigate } from "../../state/route.ts";
import { Select } from "../../ui/form/Select.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Labelled } from "../../ui/Labelled.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { NumberInput } from "../../ui/NumberInput.tsx";
import { Page } from "../../ui/Page.tsx";
import { Picture } from "../card/Picture.tsx";
import { openPrint } from "../print/job.ts";
import { restock, useShop } from "./shelves.ts";
import { Ware } from "./Ware.tsx";

const MOST_WEAPONS = 100;
const SYSTEM_TITLES = Object.fromEntries(SYSTEMS.map(({ id, title }) => [id, title]));
const SELLER_LABELS = Object.fromEntries(Object.entries(SELLERS).map(([id, { label }]) => [id, label]));

function Keep(): ReactNode {
  const { name, seller, items } = useShop();
  const title = name.trim() || SELLERS[seller].label;
  const designs = items.map(({ design }) => design);
  const [, save, saving] = useActionState(async () => {
    const saved = await addWeapons(designs, { name: title });
    if (saved) navigate(`#/armory/${saved.collectionId}`);
  }, undefined);
  return (
    <form action={save} className="flex flex-wrap items-end gap-2">
      <Labelled label="Shop name" className="min-w-48 flex-1 sm:max-w-sm">
        <input
          className="input"
          maxLength={120}
          placeholder={SELLERS[seller].label}
          value={name}
          onChange={({ target }) => useShop.setState({ name: target.value })}
        />
      </Labelled>
      <button type="submit" className="btn max-sm:grow" disabled={saving}>
        <Icon id="i-save" /> Save as a collection
      </button>
      <button
        type="button"
        className="btn max-sm:grow"
        onClick={() => openPrint({ title, items: designs.map((design) => ({ design, quantity: 1 })) })}
      >
        <Icon id="i-printer" /> Print
      </button>
    </form>
  );
}

export default function ShopScreen(): ReactNode {
  const drafted = useDraft((draft) => draft.design.system);
  const { system = drafted, seller, count, leastGp, mostGp, items, asked = 0 } = useShop();
  const priced = useMemo(() => hasPrices(system), [system]);
  const reversed = priced && Number(leastGp) > Number(mostGp);
  const [, roll] = useActionState(() => (reversed ? undefined : restock(system, priced)), undefined);
  const locked = items.filter((item) => item.locked).length;
  const gold = { min: 0, max: 1e9, decimal: true, placeholder: "Any" } as const;

  return (
    <Page title="Stock a shop" lead="Roll up a seller's wares, lock the ones that you like, and reroll the rest.">
      {/* A form's own `action` would reset its boxes after each roll. */}
      <div className="grid grid-cols-2 items-end gap-2 md:grid-cols-3 lg:grid-cols-6">
        <Select
          label="Rule system"
          options={SYSTEM_TITLES}
          value={system}
          onChange={(system) => useShop.setState({ system })}
        />
        <Select
          label="Seller"
          options={SELLER_LABELS}
          value={seller}
          onChange={(seller) => useShop.setState({ seller: seller as Seller })}
        />
        {priced && (
          <>
            <Labelled label="From (gp)">
              <NumberInput {...gold} value={leastGp} onChange={(leastGp) => useShop.setState({ leastGp })} />
            </Labelled>
            <Labelled label="Up to (gp)">
              <NumberInput {...gold} value={mostGp} onChange={(mostGp) => useShop.setState({ mostGp })} />
            </Labelled>
          </>
        )}
        <Labelled label="Weapons">
          <NumberInput
            required
            min={1}
            max={MOST_WEAPONS}
            value={count}
            onChange={(value) => useShop.setState({ count: value })}
          />
        </Labelled>
        <form action={roll} className="grid">
          <button type="submit" className="btn btn-primary px-2">
            <Icon id="i-dices" /> {items.length === 0 ? "Stock the shop" : locked > 0 ? "Reroll the rest" : "Reroll"}
          </button>
        </form>
      </div>
      {reversed && <Notice failure>The lowest price is above the highest.</Notice>}
      {items.length < asked && (
        <Notice>
          {items.length === 0
            ? "This seller has nothing like that"
            : `This seller has only ${plural(items.length, "different weapon")}`}{" "}
          in these rules
          {priced && (leastGp !== undefined || mostGp !== undefined) && " and at these prices"}.
        </Notice>
      )}
      <p role="status" className="sr-only">
        {items.length > 0 && `${plural(items.length, "weapon")} in stock. The first is: ${items[0]?.design.name}.`}
      </p>
      {items.length === 0 ? (
        <div className="sheet grid justify-items-center gap-3 px-4 py-12 text-center">
          <Picture id="anvil" className="size-16 text-accent" />
          The shelves are bare. Choose a seller, and stock the shop.
        </div>
      ) : (
        <>
          <Keep />
          <ul aria-label="Stock" className="grid grid-cols-1 gap-2 md:grid-cols-2 xl:grid-cols-3">
            {items.map((item) => (
              <Ware key={item.design.name} item={item} />
            ))}
          </ul>
        </>
      )}
    </Page>
  );
}
