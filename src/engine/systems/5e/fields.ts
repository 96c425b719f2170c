import { type ChoicesOf, oneOf, toggle } from "../../model/fields.ts";
import { houseRulePanel, type Panel } from "../../model/system.ts";

const PROPERTIES = { none: "None", finesse: "Finesse", reach: "Reach", loading: "Loading" };

export const fields = {
  heft: oneOf("Heft", "one-handed", {
    light: "Light",
    "one-handed": "One-handed",
    versatile: "Versatile",
    "two-handed": "Two-handed",
    heavy: "Heavy",
  }),
  range: oneOf("Range", "melee", {
    melee: "Melee",
    "thrown-melee": "Thrown melee",
    "thrown-only": "Thrown only",
    ammunition: "Ammunition",
  }),
  damage: oneOf("Damage", "piercing", { piercing: "Piercing", slashing: "Slashing", bludgeoning: "Bludgeoning" }),
  proficiency: oneOf("Proficiency", "simple", { simple: "Simple", martial: "Martial" }),
  property: oneOf("Properties", "none", PROPERTIES),
  "second-property": oneOf("Second property", "none", PROPERTIES),
  construction: oneOf("Construction", "standard", {
    improvised: "Improvised",
    standard: "Standard",
    "all-metal": "All-metal",
  }),
  "rule.two-handed-throw": toggle("Two-handed throwing", "Two-handed and heavy weapons may be thrown."),
  "rule.thrown-reach": toggle("Thrown reach", "A thrown melee weapon may have Reach."),
  "rule.split-d12": toggle("Split the d12", "1d12 becomes 2d6, for a greatsword or maul."),
  "rule.two-properties": toggle("Two properties", "Pick a second property, for a whip."),
};

export type Build = ChoicesOf<typeof fields>;
export type Id = keyof typeof fields;

export const PANELS: Panel<Id>[] = [
  { title: "Heft", help: "How it is held", fields: ["heft"] },
  { title: "Range", help: "How it gets there", fields: ["range"] },
  { title: "Damage", help: "Point, edge or weight", fields: ["damage"] },
  { title: "Proficiency", help: "Who can use it well", fields: ["proficiency"] },
  { title: "Properties", help: "What sets it apart", fields: ["property", "second-property"] },
  { title: "Construction", help: "What it is made of", fields: ["construction"] },
  houseRulePanel(fields),
];

export function has(build: Build, property: Build["property"]): boolean {
  return build.property === property || build["second-property"] === property;
}

export function isThrown({ range }: Build): boolean {
  return range === "thrown-melee" || range === "thrown-only";
}

export function isMelee({ range }: Build): boolean {
  return range === "melee" || range === "thrown-melee";
}

export function needsTwoHands({ heft }: Build): boolean {
  return heft === "two-handed" || heft === "heavy";
}
