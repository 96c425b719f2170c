import fc from "fast-check";
import "../index.ts";
import { WRITERS, weaponOf } from "../formats/write.ts";
import { presetDesign } from "../model/design.ts";
import { SYSTEMS, systemOf } from "../systems/registry.ts";
import { anyDesign } from "./arbitraries.ts";

export const BOAR_SPEAR = {
  system: "free",
  name: "Boar Spear",
  notes: "A lugged hunting spear.",
  choices: {
    proficiency: "martial",
    dice: "1d8",
    versatile: "1d10",
    types: ["piercing"],
    "range.normal": 20,
    "range.long": 60,
    price: 5,
    weight: 3,
  },
};

export const FLAME_TONGUE = {
  system: "free",
  name: "Flame Tongue",
  choices: {
    dice: "1d8",
    types: ["slashing"],
    magic: 1,
    "extra.dice": "2d6",
    "extra.type": "fire",
    "crit.from": 19,
    mastery: "sap",
  },
};

const LIVE = "<img src=x onerror=a()> [[1d6]] {@b x} }} @{hp} #m | **b** @everyone";

/** Text that means something in one format or another, wherever a user can type. */
export const HOSTILE = {
  system: "free",
  name: `=1+1 ${LIVE}`,
  notes: `-2+3\n/w gm ${LIVE}\n\\page\n[x]: y\n1. @UUID[Actor.a] &Reference[prone] :smile: a::b ?{q} $[v] ^s^ \`c\`;=2`,
  choices: { dice: "1d6", own: `@SUM(A1) ${LIVE}` },
};

/** Every preset of every system, and random designs of each, legal or not. */
export const SPECIMENS = [
  BOAR_SPEAR,
  FLAME_TONGUE,
  HOSTILE,
  { system: "free", name: "*".repeat(120), notes: "*_".repeat(1000), choices: { own: "🗡|".repeat(333) } },
  { system: "free", notes: '"\\🗡\n'.repeat(400), choices: { dice: "2*(1d6)-1d4", second: "1d3", versatile: "3" } },
  ...SYSTEMS.flatMap(({ id }) => [
    ...systemOf(id).presets.map((preset) => presetDesign(id, preset)),
    ...fc.sample(anyDesign(id), 60),
  ]),
];

export const specimensFor = (format) => SPECIMENS.filter((design) => !WRITERS[format].refusal?.(weaponOf(design)));
