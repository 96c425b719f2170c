import { create } from "zustand";
import type { Design } from "../../engine/model/design.ts";
import { toCopper } from "../../engine/model/units.ts";
import type { Seller } from "../../engine/search/sellers.ts";
import { search } from "../../state/search.ts";

export interface Item {
  design: Design;
  /** A reroll leaves it where it is. */
  locked: boolean;
}

interface Shop {
  system?: string;
  seller: Seller;
  count: number;
  leastGp?: number;
  mostGp?: number;
  name: string;
  items: Item[];
  /** How many were asked for in the last roll, which may be more than could be found. */
  asked?: number;
}

/** Outlives the screen, so that the GM can open a weapon or print, and come back. */
export const useShop = create<Shop>()(() => ({ seller: "smith", count: 12, name: "", items: [] }));

export async function restock(system: string, priced: boolean): Promise<void> {
  const { seller, count, leastGp, mostGp, items } = useShop.getState();
  const stocked = items.filter(({ locked }) => locked).map(({ design }) => design);
  const [leastCp, mostCp] = [leastGp, mostGp].map((gp) => (priced && gp !== undefined ? toCopper(gp) : undefined));
  const fresh = await search((searches) =>
    searches.stockShop({ system, seller, count: Math.max(0, count - stocked.length), leastCp, mostCp, stocked }),
  );
  const rolled = fresh.map((design) => ({ design, locked: false }));
  useShop.setState((shop) => ({
    system,
    asked: count,
    items: shop.items.flatMap((item) => (item.locked ? item : (rolled.shift() ?? []))).concat(rolled),
  }));
}

export function changeItem(item: Item, change: Partial<Item>): void {
  useShop.setState(({ items }) => ({ items: items.map((other) => (other === item ? { ...item, ...change } : other)) }));
}
