import { averageOf } from "../dice/average.ts";
import type { Trait } from "../model/glossary.ts";
import type { Picture } from "../model/pictures.ts";
import type { Proficiency } from "../model/statBlock.ts";
import { capitalise } from "../model/words.ts";
import type { Profile } from "./profile.ts";

// biome-ignore format: a few kinds a line
const SMITHS: Picture[] = [
  "plain-dagger", "bowie-knife", "sickle", "scythe", "hatchet", "battle-axe", "war-pick", "warhammer", "flat-hammer",
  "flanged-mace", "wood-club", "flail", "bo", "spear-hook", "barbed-spear", "gladius", "broadsword",
];
const BOWYERS: Picture[] = ["pocket-bow", "crossbow", "sling", "dart", "barbed-spear"];
// biome-ignore format: a few kinds a line
const RARITIES: Picture[] = [
  "katana", "cracked-saber", "stiletto", "nunchaku", "whip", "trident", "glaive", "straight-pipe",
  "blunderbuss", "musket", "shuriken", "chakram", "boomerang", "bolas",
];

export const SELLERS = {
  smith: {
    label: "Village smith",
    sells: (picture, proficiency) => SMITHS.includes(picture) && proficiency !== "exotic",
  },
  bowyer: { label: "Bowyer", sells: (picture) => BOWYERS.includes(picture) },
  armoury: {
    label: "Armoury",
    sells: (picture, proficiency) => proficiency === "martial" && !RARITIES.includes(picture),
  },
  exotic: {
    label: "Exotic dealer",
    sells: (picture, proficiency) => RARITIES.includes(picture) || proficiency === "exotic",
  },
} satisfies Record<string, { label: string; sells: (picture: Picture, proficiency?: Proficiency) => boolean }>;

export type Seller = keyof typeof SELLERS;

/** The traits that a variant may gain, and what it is then called. Any other would make it an odd thing to find in a shop. */
const ANY_WEAPON: Partial<Record<Trait, string>> = {
  finesse: "Balanced",
  strong: "Reinforced",
  deadly: "Cruel",
  loading: "Heavy-draw",
};
const IN_MELEE: Partial<Record<Trait, string>> = {
  trip: "Hooked",
  disarm: "Pronged",
  blocking: "Guarded",
  parry: "Parrying",
  sunder: "Breaching",
};
const EDGED: Partial<Record<Trait, string>> = { serrated: "Serrated" };

function direction(before: number | undefined, after: number | undefined, more: string, less: string): string[] {
  return before === undefined || after === undefined || before === after ? [] : [after > before ? more : less];
}

function diceOf({ main, evaluation }: Profile): number {
  return averageOf(main?.dice ?? evaluation.resembles?.dice ?? "");
}

/** The word that tells a variant from the weapon that it was made from, or undefined if it is no sensible variant. */
export function adjectiveFor(base: Profile, variant: Profile): string | undefined {
  const [was, now] = [base.evaluation, variant.evaluation];
  const nameable = {
    ...ANY_WEAPON,
    ...(base.melee && IN_MELEE),
    ...(base.melee && base.main?.types[0] === "slashing" && EDGED),
  };
  const gained = variant.traits.filter((trait) => !base.traits.includes(trait)).map((trait) => nameable[trait]);
  const lostCharacter = base.traits.some(
    (trait) => !variant.traits.includes(trait) && !(trait in nameable) && trait !== "versatile",
  );
  const throwable = base.melee && !base.missile && variant.missile === "thrown" && variant.hands !== "two-handed";
  const identity = ({ melee, main, evaluation }: Profile): string =>
    [
      melee,
      main?.types,
      evaluation.hands,
      evaluation.stats.kind,

      evaluation.stats.origin,
    ].join();
  if (gained.includes(undefined) || lostCharacter || identity(base) !== identity(variant)) return undefined;
  if (variant.missile !== base.missile && !throwable) return undefined;

  const { size } = now.stats;
  if (size !== was.stats.size)
    return (size === "small" || size === "large") && gained.length === 0 ? capitalise(size) : undefined;

  const remade = was.stats.construction !== now.stats.construction;
  if (remade && now.stats.construction !== "all-metal") return undefined;
  const superior = Number(now.stats.superiority ?? 0) > Number(was.stats.superiority ?? 0) ? ["Superior"] : [];
  const words = [
    ...direction(diceOf(base), diceOf(variant), gained.length > 0 ? "" : "Stout", "Slim"),
    ...direction(variant.main?.crit?.from, base.main?.crit?.from, "Keen", ""),
    ...direction(base.main?.crit?.multiplier, variant.main?.crit?.multiplier, "Brutal", ""),
    ...direction(base.rangeFt?.[0], variant.rangeFt?.[0], "Far-flying", "Close-range"),
    ...superior,
    ...gained,
    ...(remade ? ["Steel"] : []),
    ...(throwable ? ["Throwing"] : []),
  ].filter(Boolean);
  return words.length <= 2 ? words.join(" ") || undefined : undefined;
}
