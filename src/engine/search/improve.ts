import { average } from "../dice/formula.ts";
import { isFreeEntry } from "../freeEntry.ts";
import { type Design, presetDesign } from "../model/design.ts";
import { isLegal } from "../model/evaluation.ts";
import type { Choices } from "../model/fields.ts";
import { activeChoices, evaluate, houseRulesOf, type LoadedSystem, resolve } from "../model/system.ts";
import { SYSTEMS, systemOf } from "../systems/registry.ts";
import { kindOfList, legalBuilds } from "./builds.ts";
import { beats, type Comparison, compare } from "./comparison.ts";
import { describeEdits, editsOn, weaponAxes } from "./edits.ts";
import { changesBetween } from "./preview.ts";
import { type Profile, profileOfDesign } from "./profile.ts";

export interface StockMatch extends Comparison {
  design: Design;
  source: string;
}

export interface Improvement {
  label: string;
  /** What it gains, and the points that it takes. */
  changes: string[];
  choices: Choices;
}

const MOST_IMPROVEMENTS = 6;

/** The presets of `systems`, the most like this weapon first. Each says how the weapon differs from it. */
export function presetsLike(design: Design, systems: string[]): StockMatch[] {
  const profile = profileOfDesign(design);
  const name = design.name?.toLowerCase();
  const named = ({ design }: StockMatch): number => Number(design.name?.toLowerCase() === name);
  return systems
    .flatMap((system) =>
      systemOf(system).presets.map((preset) => {
        const stock = presetDesign(system, preset);
        return { ...compare(profileOfDesign(stock), profile), design: stock, source: preset.source };
      }),
    )
    .sort((a, b) => Number(b.exact) - Number(a.exact) || (a.exact && named(b) - named(a)) || a.distance - b.distance);
}

/** The closest stock weapon of any system whose numbers mean the same. */
export function closestStock(design: Design): StockMatch | undefined {
  const { scale } = systemOf(design.system).attackRules;
  const alike = SYSTEMS.map(({ id }) => id).filter((id) => systemOf(id).attackRules.scale === scale);
  // Weapons as they are listed say more than the same ones rebuilt, whose prices are not the book's.
  return presetsLike(design, alike.some(isFreeEntry) ? alike.filter(isFreeEntry) : alike)[0];
}

/** Every legal build where they can be listed. With points to spend, a better build is one purchase away. */
function rivalsOf({ system: id, choices }: Design, system: LoadedSystem): Choices[] {
  if (kindOfList(system) === "all")
    return legalBuilds(id, {}, houseRulesOf(choices)).builds.map(({ design }) => design.choices);
  const resolved = resolve(system, choices);
  return weaponAxes(system)
    .filter((axis) => system.applies(axis.id, resolved))
    .flatMap((axis) => editsOn(axis, resolved))
    .map(({ axis, value }) => activeChoices(system, { ...choices, [axis.id]: value }));
}

/** The damage of 20 attacks that all hit, averaged over its ways of attacking: enough to put one purchase before another. */
function punch({ evaluation }: Profile): number {
  const sum = evaluation.attacks.reduce((total, { rolling, crit }) => {
    const crits = 21 - (crit?.from ?? 21);
    return rolling ? total + (20 - crits) * average(rolling.hit) + crits * average(rolling.crit ?? rolling.hit) : total;
  }, 0);
  return sum / evaluation.attacks.length;
}

/** Legal builds that are at least as good in every respect and better in one. Undefined where nothing has a cost. */
export function improvements(design: Design): Improvement[] | undefined {
  const system = systemOf(design.system);
  const { cost, budgets } = evaluate(system, {});
  if (!cost && budgets.length === 0) return undefined;
  const current = profileOfDesign(design);
  const better = rivalsOf(design, system)
    .map((choices) => ({ choices, profile: profileOfDesign({ ...design, choices }) }))
    .filter(({ profile }) => isLegal(profile.evaluation) && beats(profile, current));
  return better
    .filter(({ profile }) => !better.some((other) => beats(other.profile, profile)))
    .sort((a, b) => punch(b.profile) - punch(a.profile))
    .slice(0, MOST_IMPROVEMENTS)
    .map(({ choices, profile }) => ({
      choices,
      label: describeEdits(system, activeChoices(system, design.choices), choices).join("; "),
      changes: changesBetween(current.evaluation, profile.evaluation),
    }));
}
