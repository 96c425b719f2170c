import { averageOf } from "../dice/average.ts";
import { DAMAGE_TYPES } from "../model/commonFields.ts";
import type { WorkedAttack } from "../model/evaluation.ts";
import { TRAITS, type Trait } from "../model/glossary.ts";
import { formatCoins, formatWeight } from "../model/units.ts";
import { capitalise } from "../model/words.ts";
import type { Profile } from "./profile.ts";
import type { Reading, Respect } from "./respect.ts";

// The gaps put the respects in order: how it attacks, then buying nothing unasked, then dice, type,
// hands, proficiency, properties and crits, then range, and last price and weight.

const HANDS = ["light", "one-handed", "two-handed"];
const PROFICIENCIES = ["simple", "martial", "exotic"];
const DRAWBACKS: Trait[] = ["heavy", "loading", "short-grip"];
/** These make it another kind of weapon, neither better nor worse. */
const KINDS: Trait[] = ["ammunition", "attached", "combination", "double", "integrated", "reach", "special", "unarmed"];
/** These are how a ranged weapon gets fewer hands, which is counted already. */
const OF_HANDS: Trait[] = ["compact", "lightweight"];
const NO_DAMAGE = "none";

/** Above 0 and below 1, however far apart two different amounts are. */
function apart(a: number, b: number): number {
  return Math.abs(a - b) / (a + b);
}

function respect<T extends Reading>(definition: Respect<T>): Respect {
  return definition as Respect;
}

function having(
  label: string,
  has: (profile: Profile) => boolean | undefined,
  lacking: number,
  adding: number,
  merit?: number,
): Respect {
  return respect<boolean>({
    label,
    read: has,
    gap: (want) => (want ? lacking : adding),
    merit: merit ? (value) => merit * Number(value) : undefined,
  });
}

function ladder(label: string, rungs: string[], read: (profile: Profile) => string | undefined, gap: number): Respect {
  return respect<string>({
    label,
    read,
    gap: (want, have) => gap * Math.abs(rungs.indexOf(want) - rungs.indexOf(have)),
    merit: (value) => -rungs.indexOf(value),
  });
}

function stat(label: string, read: (profile: Profile) => Reading, gap: number, minor = false): Respect {
  return { label, read, gap: () => gap, unsaid: gap, minor };
}

function amount(
  label: string,
  read: (profile: Profile) => number | undefined,
  gap: number,
  show: (value: number) => string,
  merit: 1 | -1,
): Respect {
  return respect<number>({
    label,
    read,
    gap: (a, b) => gap * (0.5 + apart(a, b) / 2),
    unsaid: gap,
    show,
    merit: (value) => merit * value,
    minor: true,
  });
}

function dice(label: string, read: (profile: Profile) => string | undefined, weight: number): Respect<string> {
  return {
    label,
    read,
    gap: (want, have) =>
      weight *
      (10 +
        2 * Math.min(4, Math.abs(averageOf(want) - averageOf(have))) +
        apart(averageOf(want) + 1, averageOf(have) + 1)),
    merit: averageOf,
  };
}

/** Crits and types of one attack. `part` is empty for the main one. */
function blow(part: string, attack: (profile: Profile) => WorkedAttack | undefined, weight: number): Respect[] {
  const named = (label: string): string => (part ? `${label} (${part})` : label);
  const typesOf = (profile: Profile): string[] | undefined => {
    const types = attack(profile)?.types;
    return types?.length ? types : undefined;
  };
  const kin = (profile: Profile): string | undefined => typesOf(profile)?.join();
  const steps = (want: number, have: number): number => weight * (4 + Math.abs(want - have));
  return [
    ...Object.keys(DAMAGE_TYPES).map((type) => ({
      ...having(named(`${type} damage`), (profile) => typesOf(profile)?.includes(type), 7 * weight, 7 * weight),
      kin,
    })),
    respect<string>({
      label: named("Damage types"),
      read: (profile) => attack(profile)?.typesMode,
      gap: () => 3 * weight,
      show: (mode) => (mode === "or" ? "either" : "both at once"),
    }),
    respect<number>({
      label: named("Crit range"),
      read: (profile) => attack(profile)?.crit?.from,
      gap: steps,
      show: (from) => (from < 20 ? `${from}–20` : "20"),
      merit: (from) => -from,
    }),
    respect<number>({
      label: named("Crit multiplier"),
      read: (profile) => attack(profile)?.crit?.multiplier,
      gap: steps,
      show: (times) => `×${times}`,
      merit: (times) => times,
    }),
  ];
}

export const MELEE = having("a melee attack", (profile) => profile.melee, 64, 64, 1);
const MISSILE = having("an attack at range", (profile) => profile.missile !== undefined, 48, 48, 1);
export const FLIGHT = respect<string>({ label: "At range", read: (profile) => profile.missile, gap: () => 24 });
export const HELD = ladder("Hands", HANDS, (profile) => profile.hands, 12);
export const TRAINING = ladder("Proficiency", PROFICIENCIES, (profile) => profile.evaluation.proficiency, 10);
const DAMAGE = respect<string>({
  ...dice("Damage", ({ main, evaluation }) => main?.dice ?? evaluation.resembles?.dice ?? NO_DAMAGE, 1),
  show: (value, { main }) => (main?.damage && !main.dice ? `${main.damage} (about ${value})` : value),
});
const RANGE = amount(
  "Range",
  (profile) => profile.rangeFt?.[0],
  1,
  (feet) => `${feet} ft`,
  1,
);
export const KIND = respect<string>({
  label: "Kind",
  read: ({ evaluation }) => evaluation.stats.kind?.toString(),
  gap: () => 3,
  minor: true,
});
export const SIZE = respect<string>({
  label: "Made for",
  read: ({ evaluation }) => String(evaluation.stats.size ?? "medium"),
  gap: () => 4,
  show: capitalise,
});
export const PRICE = amount("Price", ({ evaluation }) => evaluation.cost?.value, 0.02, formatCoins, -1);
const WEIGHT = amount("Weight", ({ evaluation }) => evaluation.weight?.value, 0.02, formatWeight, -1);

/** A listed weapon has its reload among the user's own properties. */
function reloadOf({ evaluation: { stats } }: Profile): string | undefined {
  const words =
    stats.reload ??
    stats.load ??
    String(stats.own)
      .split(/[,;]/)
      .find((part) => /load/i.test(part));
  return words === undefined
    ? undefined
    : /free|reaction|swift|move|standard|full-round/i.exec(String(words))?.[0].toLowerCase();
}

export const RESPECTS: readonly Respect[] = [
  MELEE,
  MISSILE,
  FLIGHT,
  DAMAGE,
  HELD,
  TRAINING,
  ...blow("", (profile) => profile.main, 1),
  ...(Object.keys(TRAITS) as Trait[]).map((trait) =>
    having(
      TRAITS[trait],
      // Whatever is shot uses ammunition, whether or not its system calls that a trait.
      (profile) => (trait === "ammunition" && profile.missile === "shot" ? undefined : profile.traits.includes(trait)),
      8,
      OF_HANDS.includes(trait) ? 0 : 20,
      KINDS.includes(trait) ? 0 : DRAWBACKS.includes(trait) ? -1 : 1,
    ),
  ),
  respect(dice("Damage in two hands", (profile) => profile.versatile?.dice, 0.2)),
  respect(dice("Damage (second end)", (profile) => profile.second?.dice, 0.4)),
  ...blow("second end", (profile) => profile.second, 0.4),
  respect(dice("Damage (ranged half)", (profile) => profile.shot?.dice, 0.4)),
  ...blow("ranged half", (profile) => profile.shot, 0.4),
  SIZE,
  respect<string>({
    label: "Reload",
    read: reloadOf,
    gap: () => 2,
    merit: (action) => -["free", "swift", "reaction", "move", "standard", "full-round"].indexOf(action),
  }),
  respect<string>({ label: "Shield", read: ({ evaluation }) => evaluation.stats.shield?.toString(), gap: () => 2 }),
  stat(
    "Magic bonus",
    ({ evaluation: { stats } }) => (stats.magic ?? stats.superiority) && `+${stats.magic ?? stats.superiority}`,
    2,
  ),
  stat("Extra damage", ({ main }) => main?.extra && `${main.extra.dice} ${main.extra.type ?? ""}`.trim(), 2),
  KIND,
  RANGE,
  amount(
    "Long range",
    ({ rangeFt }) => (rangeFt && rangeFt[1] > rangeFt[0] ? rangeFt[1] : undefined),
    0.1,
    (feet) => `${feet} ft`,
    1,
  ),
  PRICE,
  WEIGHT,
  stat("Mastery", ({ evaluation }) => evaluation.stats.mastery, 0.01, true),
  stat("Own properties", ({ evaluation }) => evaluation.stats.own, 0.01, true),
];
