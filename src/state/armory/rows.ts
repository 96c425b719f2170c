import { summarise, type WeaponSummary } from "../../engine/designs/summarise.ts";
import type { SavedWeapon } from "../../engine/formats/records.ts";

/** A saved weapon as a list shows it. Worked out on reading, never stored. */
export interface Row extends SavedWeapon, WeaponSummary {
  /** In a collection. */
  quantity: number;
  /** Set while its own picture is unread, and so missing from its `design`. See `whenWhole`. */
  fetchImage?: () => Promise<string | undefined>;
}

export function rowOf(saved: SavedWeapon, summary = summarise(saved.design)): Row {
  return Object.assign(summary, saved, { quantity: 1 });
}
