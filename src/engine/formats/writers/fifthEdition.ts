import type { Attack, Fact, Property } from "../../model/statBlock.ts";
import { OWN_PROPERTY_CODES, PROPERTY_CODES, type Program } from "../vocabulary.ts";
import { cannotRoll } from "./rolls.ts";
import { holdsAbility, isFifthEdition, summaryOf, systemTitle } from "./summary.ts";
import type { Weapon } from "./writer.ts";

// How a weapon of any d20 system looks to a fifth-edition program.

/** A versatile weapon's attack in two hands. */
export function versatileOf({ traits, attacks }: Weapon): Attack | undefined {
  return traits.includes("versatile") ? attacks.find(({ id }) => id === "two-handed") : undefined;
}

/** The attack that a weapon table lists. */
export function mainAttack(weapon: Weapon): Attack | undefined {
  // A ranged weapon lists its other grips first.
  return weapon.attacks.find(({ id }) => ["melee", "ranged", "thrown"].includes(id)) ?? weapon.attacks[0];
}

/** The attacks that the main one and the Thrown and Versatile properties do not account for. */
export function otherAttacks(weapon: Weapon): Attack[] {
  const told = [mainAttack(weapon), versatileOf(weapon)];
  return weapon.attacks.filter((attack) => attack.id !== "thrown" && !told.includes(attack));
}

export function useOf({ attacks }: Weapon): "melee" | "ranged" {
  const has = (...ids: string[]): boolean => attacks.some(({ id }) => ids.includes(id));
  return has("ranged", "thrown") && !has("melee") ? "ranged" : "melee";
}

/** The second end, or the ranged half of a melee weapon. Other attacks are ways to wield the same dice. */
export function secondWeapons(weapon: Weapon): Attack[] {
  return otherAttacks(weapon).filter(({ id }) => id === "second" || id === "ranged");
}

/** The range of the main attack, or of a throw. */
export function rangeOf(weapon: Weapon): Attack["rangeFt"] {
  return mainAttack(weapon)?.rangeFt ?? weapon.attacks.find(({ id }) => id === "thrown")?.rangeFt;
}

export function magicOf({ stats }: Weapon): number {
  return Number(stats.magic ?? 0);
}

export function categoryOf({ proficiency }: Weapon): "simple" | "martial" | undefined {
  return proficiency === "exotic" ? "martial" : proficiency;
}

/** The program's codes for the weapon's properties, and the properties that it has no code for. */
export function codedProperties(weapon: Weapon, program: Program): { codes: string[]; uncoded: Property[] } {
  const ids = new Set<string | undefined>([...weapon.traits, weapon.hands, ...weapon.attacks.map(({ id }) => id)]);
  // A grip is an attack too, and makes no weapon two-handed.
  if (weapon.hands !== "two-handed") ids.delete("two-handed");
  const standard = Object.entries(PROPERTY_CODES).filter(([id]) => ids.has(id));
  const { properties } = summaryOf(weapon);
  const own = Object.entries(OWN_PROPERTY_CODES).flatMap(([label, codes]) => {
    const property = properties.find((candidate) => candidate.label.toLowerCase() === label.toLowerCase());
    return property && codes[program] ? { property, code: codes[program] } : [];
  });
  const known = [...standard.map(([id]) => id), ...(weapon.stats.mastery ? ["mastery"] : [])];
  const isCoded = (property: Property): boolean =>
    own.some((entry) => entry.property === property) ||
    (property.rule !== "" && known.includes(property.label.toLowerCase().replace(/ .*/, "")));
  return {
    codes: [...standard.map(([, codes]) => codes[program]), ...own.map(({ code }) => code)],
    uncoded: properties.filter((property) => !isCoded(property)),
  };
}

/** What a description must say because no field holds it: every attack, when `fieldsSuffice` is false. */
export function describedFacts(weapon: Weapon, fieldsSuffice: boolean): Fact[] {
  const { attacks, caveats } = summaryOf(weapon);
  const native = isFifthEdition(weapon);
  const made = { label: `Made for ${systemTitle(weapon)}`, value: weapon.typeLine };
  return [
    ...(native ? [] : [made]),
    ...(native && fieldsSuffice && otherAttacks(weapon).length === 0 ? [] : attacks),
    ...weapon.facts,
    ...caveats,
  ];
}

export function hasCritMultiplier({ attacks }: Weapon): boolean {
  return attacks.some(({ crit }) => crit && crit.multiplier !== 2);
}

export function fifthEditionRefusal(weapon: Weapon): string | undefined {
  return weapon.rules.roll === "d20" ? cannotRoll(weapon) : "does not attack with a d20";
}

export function fifthEditionOmissions(weapon: Weapon): (string | false)[] {
  return [
    !isFifthEdition(weapon) && `A ${systemTitle(weapon)} weapon keeps its dice, but plays by fifth-edition rules.`,
    holdsAbility(weapon) && "The wielder's bonuses and ways of fighting are described, not rolled.",
    hasCritMultiplier(weapon) && "A crit multiplier above ×2 is described, not rolled.",
  ];
}

export function exoticOmission({ proficiency }: Weapon): string | false {
  return proficiency === "exotic" && "An exotic weapon is listed as martial.";
}
