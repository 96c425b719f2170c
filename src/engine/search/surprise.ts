import type { Design } from "../model/design.ts";
import { type Evaluation, isLegal } from "../model/evaluation.ts";
import { type Choices, type Field, roleOf } from "../model/fields.ts";
import { activeChoices, evaluate, resolve } from "../model/system.ts";
import { systemOf } from "../systems/registry.ts";
import { axesOf, editsOn } from "./edits.ts";

/** How likely a field of each kind is to be tried in one pass. Typed values are left to the user. */
const CHANCE: Record<Field["kind"], number> = { one: 0.6, count: 0.6, list: 0.6, toggle: 0.15, number: 0, text: 0 };
/** A later pass reaches the options that an earlier pick unlocks. */
const PASSES = 2;

/** A random legal weapon: a walk of random edits that takes none which breaks a rule or draws new advice. */
export function surprise(systemId: string, houseRules: Choices = {}, random: () => number = Math.random): Design {
  const system = systemOf(systemId);
  let choices = houseRules;
  let current: Evaluation = evaluate(system, choices);
  for (let pass = 0; pass < PASSES; pass++) {
    for (const [id, field] of Object.entries(system.fields)) {
      const resolved = resolve(system, choices);
      if (roleOf(id) !== "weapon" || !system.applies(id, resolved) || random() >= CHANCE[field.kind]) continue;
      const edits = axesOf(system, id).flatMap((axis) => editsOn(axis, resolved));
      const next = activeChoices(system, { ...choices, [id]: edits[Math.floor(random() * edits.length)]?.value });
      const evaluation = evaluate(system, next);
      if (!isLegal(evaluation) || evaluation.issues.length > current.issues.length) continue;
      choices = next;
      current = evaluation;
    }
  }
  return { system: systemId, choices };
}
