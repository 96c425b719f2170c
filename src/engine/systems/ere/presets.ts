import type { Preset } from "../../model/system.ts";
import type { Build, fields } from "./fields.ts";

// The source gives these two weapons' dice and hands. Their categories and damage types are the obvious ones.
const DAGGER: Partial<Build> = {
  use: "both",
  categories: ["short-blade"],
  hands: "light",
  die: "1d4",
  types: ["piercing"],
};
const GREATSWORD: Partial<Build> = { categories: ["long-blade"], hands: "two-handed", die: "2d6" };

const ATTESTED: Record<string, Partial<Build>> = {
  Dagger: DAGGER,
  Greatsword: GREATSWORD,
  "Ogre's Dagger": { ...DAGGER, size: "large", "wielder.size": "medium" },
  "Halfling's Greatsword": { ...GREATSWORD, size: "small", "wielder.size": "medium" },
};

// biome-ignore format: one line a weapon
const OURS: Record<string, Partial<Build>> = {
  Longsword: { categories: ["long-blade"], "crit.from": 19, advanced: ["parry"] },
  Rapier: { categories: ["long-blade"], die: "1d6", types: ["piercing"], "crit.from": 18, keywords: ["finesse"], advanced: ["disarm"] },
  Halberd: { categories: ["axe", "polearm"], hands: "two-handed", die: "1d10", "crit.multiplier": 3, keywords: ["reach", "trip"] },
  Quarterstaff: { categories: ["polearm"], hands: "two-handed", die: "1d6", types: ["bludgeoning"], keywords: ["blocking", "double"] },
  Longbow: { use: "ranged", categories: ["bow"], hands: "two-handed", types: ["piercing"], "crit.multiplier": 3, expression: "1WD + DEX" },
  "Repeating Crossbow": { use: "ranged", categories: ["crossbow"], hands: "two-handed", types: ["piercing"], "load.single": "move", "load.set": "full-round", "load.capacity": 5, expression: "1WD + DEX" },
  "Frying Pan": { origin: "improvised", categories: ["mace"], die: "1d6", types: ["bludgeoning"] },
  "Bear's Claws": { origin: "natural", hands: "light", die: "1d6", size: "large", "wielder.str": 4 },
};

export const presets: Preset<typeof fields>[] = [
  ...Object.entries(ATTESTED).map(([name, choices]) => ({ name, choices, source: "World of Ere" })),
  ...Object.entries(OURS).map(([name, choices]) => ({ name, choices, source: "Our example" })),
];
