export const SIZES = {
  fine: "Fine",
  diminutive: "Diminutive",
  tiny: "Tiny",
  small: "Small",
  medium: "Medium",
  large: "Large",
  huge: "Huge",
  colossal: "Colossal",
  gargantuan: "Gargantuan",
};

export const WIELDS = { "off-hand": "Off-hand", "one-handed": "One-handed", "two-handed": "Two-handed" };

export type Size = keyof typeof SIZES;
export type Wield = keyof typeof WIELDS;

export const PRINTED_ORDER = Object.keys(SIZES) as Size[];
export const D20_ORDER: Size[] = [...PRINTED_ORDER.slice(0, -2), "gargantuan", "colossal"];
export const WIELD_ORDER = Object.keys(WIELDS) as Wield[];

/** The source's table is this one ladder: each size and each wield type is a step up it. */
export const DICE = ["1", "1d2", "1d3", "1d4", "1d6", "1d8", "1d10", "2d6", "2d8", "2d10", "3d8"];

/** A row for each size, and a column for each wield type. */
export function damageTable(order: Size[]): { columns: string[]; rows: string[][] } {
  return {
    columns: ["Size", ...Object.values(WIELDS)],
    rows: order.map((size, rung) => [SIZES[size], ...DICE.slice(rung, rung + WIELD_ORDER.length)]),
  };
}
