import type { Preset } from "../../model/system.ts";
import type { Build, End, fields, Id } from "./fields.ts";

type Group<G extends string> = { [Field in Id as Field extends `${G}.${infer Name}` ? Name : never]?: Build[Field] };
type Groups = { [G in End["id"]]?: Group<G> };
type Row = [name: string, Build["proficiency"], gp: number, lb: number | undefined, Groups];

// biome-ignore format: one line a weapon
const PUBLISHED: Row[] = [
  ["Battleaxe", "martial", 10, 6, { melee: { hands: "one-handed", type: "slashing", damage: 4, multiplier: 1, features: ["disarm"], strong: true } }],
  ["Club", "simple", 2, 3, { melee: { hands: "one-handed", type: "bludgeoning", damage: 4, multiplier: 1, nonlethal: true } }],
  ["Dagger", "simple", 4, 1, { melee: { hands: "light", type: "piercing", "extra-type": "slashing", damage: 2, threat: 1, concealed: 1, aerodynamic: true } }],
  ["Falcata", "exotic", 18, 4, { melee: { hands: "one-handed", type: "slashing", damage: 4, threat: 1, multiplier: 1 } }],
  ["Flail", "martial", 8, 5, { melee: { hands: "one-handed", type: "bludgeoning", damage: 4, features: ["disarm", "trip"], strong: true } }],
  ["Gauntlet & Greaves", "simple", 5, 1, { melee: { hands: "light", type: "bludgeoning", unarmed: true } }],
  ["Glaive", "martial", 8, 10, { melee: { hands: "two-handed", type: "slashing", damage: 5, multiplier: 1, features: ["brace", "reach"] } }],
  ["Greataxe", "martial", 20, 12, { melee: { hands: "two-handed", type: "slashing", damage: 6, multiplier: 1, features: ["disarm"], strong: true } }],
  ["Greatsword", "martial", 50, 8, { melee: { hands: "two-handed", type: "piercing", "extra-type": "slashing", damage: 6, threat: 1, features: ["deadly"] } }],
  ["Halberd", "martial", 10, 12, { melee: { hands: "two-handed", type: "piercing", damage: 5, multiplier: 1, features: ["brace", "reach"] } }],
  ["Hand Crossbow", "exotic", 100, 2, { ranged: { kind: "crossbow", type: "piercing", damage: 2, threat: 2, reload: 1, compact: 2 } }],
  ["Handaxe", "martial", 6, 2, { melee: { hands: "light", type: "slashing", damage: 3, multiplier: 1, features: ["disarm"], strong: true } }],
  ["Katana", "exotic", 50, 6, { melee: { hands: "one-handed", type: "slashing", damage: 4, threat: 2, features: ["deadly"] } }],
  ["Kukri", "martial", 8, 2, { melee: { hands: "light", type: "slashing", damage: 3, threat: 1, features: ["deadly"], strong: true } }],
  ["Light Crossbow", "simple", 8, 5, { ranged: { kind: "crossbow", type: "piercing", damage: 4, threat: 1, range: 2 } }],
  ["Light Mace", "simple", 8, 4, { melee: { hands: "light", type: "bludgeoning", damage: 3, multiplier: 1, strong: true } }],
  ["Longbow", "martial", 50, 3, { ranged: { kind: "bow", type: "piercing", damage: 4, multiplier: 1, range: 2 } }],
  ["Longsword", "martial", 15, 4, { melee: { hands: "one-handed", type: "slashing", "extra-type": "piercing", damage: 4, threat: 1, features: ["deadly"] } }],
  ["Nunchaku", "exotic", 2, 2, { melee: { hands: "light", type: "bludgeoning", damage: 3, features: ["blocking", "disarm"] } }],
  ["Quarterstaff", "simple", 2, 4, { melee: { type: "bludgeoning", damage: 3, features: ["blocking"], nonlethal: true }, second: { type: "bludgeoning", damage: 3 } }],
  ["Rapier", "martial", 20, 2, { melee: { hands: "one-handed", type: "piercing", damage: 3, threat: 2, finesse: true, "short-grip": true } }],
  ["Rifle", "exotic", 1800, 12, { ranged: { kind: "firearm", type: "bludgeoning", damage: 5, multiplier: 2, range: 3, reload: -2 } }],
  ["Sap", "martial", 2, 2, { melee: { hands: "light", type: "bludgeoning", damage: 2, multiplier: 1, concussive: true, nonlethal: true } }],
  ["Short Sword", "martial", 10, 2, { melee: { hands: "light", type: "piercing", "extra-type": "slashing", damage: 3, threat: 1, features: ["distracting"] } }],
  ["Shortbow", "martial", 30, 2, { ranged: { kind: "bow", type: "piercing", damage: 3, threat: 1 } }],
  ["Shuriken (5)", "exotic", 1, undefined, { ranged: { kind: "thrown", type: "piercing", damage: 1, threat: 2, range: 1, ammunition: true } }],
  ["Sling", "simple", 4, 1, { ranged: { kind: "sling", type: "bludgeoning", damage: 2, multiplier: 1, range: 2, reload: 1, compact: 1 } }],
  ["Spear", "simple", 3, 6, { melee: { hands: "two-handed", type: "piercing", damage: 4, multiplier: 1, features: ["brace"], aerodynamic: true, range: 1 } }],
  ["Spiked Chain", "exotic", 25, 10, { melee: { hands: "one-handed", type: "bludgeoning", "extra-type": "piercing", damage: 4, threat: 1, features: ["trip"], finesse: true } }],
  ["Tower Shield", "exotic", 30, 40, { melee: { hands: "one-handed", type: "bludgeoning", damage: 4, multiplier: 1, features: ["blocking"], strong: true, shield: "tower" } }],
  ["Twirling Torch", "martial", 16, 9, { melee: { type: "bludgeoning", damage: 4, features: ["distracting"], counterbalance: true, tool: true }, second: { type: "bludgeoning", damage: 4 } }],
  ["Warhammer", "martial", 12, 5, { melee: { hands: "one-handed", type: "bludgeoning", damage: 4, multiplier: 1, features: ["sunder"], aerodynamic: true } }],
  ["Whip", "exotic", 5, 2, { melee: { hands: "one-handed", type: "slashing", damage: 1, features: ["reach", "trip"], finesse: true, "short-grip": true, nonlethal: true } }],
];
const ONE_POINT_OVER = ["Dagger", "Longbow"];

/** The form and the ranged kind that the published weapons above lack. */
// biome-ignore format: one line a weapon
const OURS: Row[] = [
  ["Atlatl", "martial", 4, 2, { ranged: { kind: "other", damage: 3, multiplier: 1, range: 2, reload: 1, compact: 1 } }],
  ["Bladed Musket", "exotic", 600, 12, { melee: { hands: "two-handed", type: "slashing", damage: 5, multiplier: 1, features: ["sunder"], strong: true }, ranged: { kind: "firearm", damage: 5, multiplier: 2, reload: -2 } }],
];

function formOf({ melee, second, ranged }: Groups): Build["form"] {
  if (ranged) return melee ? "combination" : "ranged";
  return second ? "double" : "melee";
}

function preset([name, proficiency, price, weight, groups]: Row, source: string): Preset<typeof fields> {
  const parts = Object.entries(groups).flatMap(([group, members]) =>
    Object.entries(members).map(([member, value]) => [`${group}.${member}`, value]),
  );
  return {
    name,
    source,
    choices: { proficiency, form: formOf(groups), ...Object.fromEntries(parts), price, ...(weight && { weight }) },
    overBudget: ONE_POINT_OVER.includes(name) ? "as published, 1 point over" : undefined,
  };
}

export const presets = [
  ...PUBLISHED.map((row) => preset(row, "Niche D20")),
  ...OURS.map((row) => preset(row, "Our example")),
];
