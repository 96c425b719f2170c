import type { Design } from "./model/design.ts";
import { type Description, type Evaluation, isLegal } from "./model/evaluation.ts";
import { isPicture, nounOf, type Picture, pictureFromName, pictureFromStats } from "./model/pictures.ts";
import type { StatBlock } from "./model/statBlock.ts";
import { houseRuleLabels, resolve } from "./model/system.ts";
import { capitalise } from "./model/words.ts";
import { checked } from "./restore.ts";
import { systemOf } from "./systems/registry.ts";

/** All that the card shows: the stat block with its working, blame and blocks still attached. */
export interface Sheet extends Evaluation, Description {
  system: string;
  name: string;
  notes?: string;
  picture: Picture;
  legal: boolean;
  houseRules: string[];
}

function descriptiveName({ proficiency, attacks }: Evaluation, picture: Picture): string {
  return capitalise([proficiency, attacks[0]?.types[0], nounOf(picture)].filter(Boolean).join(" "));
}

/** For a design that has been through `restore`. */
export function sheetOf(design: Design): Sheet {
  const system = systemOf(design.system);
  const choices = resolve(system, design.choices);
  const evaluation = system.evaluate(choices);
  const description = system.describe(choices, evaluation);
  const shape = description.picture ?? pictureFromStats(evaluation);
  const name = design.name?.trim() ?? "";
  return {
    ...evaluation,
    ...description,
    system: design.system,
    name: name || (description.name ?? descriptiveName(evaluation, shape)),
    notes: design.notes,
    picture: isPicture(design.icon) ? design.icon : (pictureFromName(name) ?? shape),
    legal: isLegal(evaluation),
    houseRules: houseRuleLabels(system, choices),
  };
}

/** Leaves out members that are undefined, so that the result equals its own JSON. */
function defined<T extends object>(members: T): T {
  const kept: Partial<T> = {};
  for (const key in members) if (members[key] !== undefined) kept[key] = members[key];
  return kept as T;
}

/** A design's stats and issues. A choice that cannot be read takes its default and is listed as advice. */
export function statBlock(input: Design): StatBlock {
  const { design, notices } = checked(input);
  const sheet = sheetOf(design);
  return defined({
    system: sheet.system,
    name: sheet.name,
    notes: sheet.notes,
    picture: sheet.picture,
    typeLine: sheet.typeLine,
    legal: sheet.legal,
    proficiency: sheet.proficiency,
    hands: sheet.hands,
    attacks: sheet.attacks.map(({ rolling, working, ...attack }) => defined(attack)),
    traits: sheet.traits,
    properties: sheet.properties,
    facts: (sheet.facts ?? []).map(({ label, value }) => ({ label, value })),
    budgets: sheet.budgets.map(({ id, label, spent, limit }) => ({ id, label, spent, limit })),
    costCp: sheet.cost?.value,
    weightLb: sheet.weight?.value,
    stats: sheet.stats,
    houseRules: sheet.houseRules,
    issues: [
      ...sheet.issues.map(({ id, severity, message }) => ({ id, severity, message })),
      ...notices.map((message) => ({ id: "unreadable-choice", severity: "advice" as const, message })),
    ],
  });
}
