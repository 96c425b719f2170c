import { RARITIES, type Rarity } from "../../model/magic.ts";
import { formatCoins, signed, toCopper } from "../../model/units.ts";
import type { Suggestion, Weapon, WeaponParts } from "../../model/weapon.ts";
import type { Id } from "./fields.ts";

const BY_STRENGTH: Rarity[] = ["uncommon", "rare", "very-rare", "legendary"];

/** What the magic adds to the price, in gp, from the SRD 5.2. An artifact has no price. */
export const MAGIC_GP: Partial<Record<Rarity, number>> = {
  common: 100,
  uncommon: 400,
  rare: 4000,
  "very-rare": 40_000,
  legendary: 200_000,
};

export function fittingRarity({ magic = 0, main }: Pick<Weapon, "magic" | "main">): Rarity | undefined {
  return BY_STRENGTH[Math.min(magic + (main?.extra ? 1 : 0), BY_STRENGTH.length) - 1];
}

export function raritySuggestion({ magic = 0, main, rarity }: Weapon): Suggestion<Id>[] {
  const fitting = fittingRarity({ magic, main });
  // Powers may well make it rarer than its bonus does, so only a rarity that is too low is questioned.
  const ranks = Object.keys(RARITIES);
  if (!fitting || ranks.indexOf(rarity ?? "") >= ranks.indexOf(fitting)) return [];
  const reasons = [magic > 0 && `a ${signed(magic)} bonus`, main?.extra && "extra dice"].filter(Boolean);
  return [
    {
      label: `Make it ${RARITIES[fitting].toLowerCase()}, as it has ${reasons.join(" and ")}`,
      choices: { rarity: fitting },
    },
  ];
}

export function valueSuggestion({ rarity, cost }: Weapon, mundane: WeaponParts): Suggestion<Id>[] {
  const gp = rarity && MAGIC_GP[rarity];
  if (!gp) return [];
  const cp = (mundane.cost?.value ?? 0) + toCopper(gp);
  if (cp === cost?.value) return [];
  const magic = `${formatCoins(toCopper(gp))} for ${RARITIES[rarity].toLowerCase()} magic`;
  return [
    {
      label: `Value it at ${formatCoins(cp)}: ${mundane.cost ? "its price, plus " : ""}${magic}`,
      choices: { value: cp / 100 },
    },
  ];
}
