import type { DAMAGE_TYPES } from "../model/commonFields.ts";
import { type Design, presetDesign } from "../model/design.ts";
import { isLegal } from "../model/evaluation.ts";
import { type Choices, roleOf } from "../model/fields.ts";
import type { Trait } from "../model/glossary.ts";
import type { Hands, Proficiency } from "../model/statBlock.ts";
import { activeChoices, evaluate, type LoadedSystem, weaponChoicesOf } from "../model/system.ts";
import { systemOf } from "../systems/registry.ts";
import { editsOn, weaponAxes } from "./edits.ts";
import { influencesOn } from "./influence.ts";
import { type Profile, profileOfDesign } from "./profile.ts";
import { HELD, TRAINING } from "./respects.ts";
import { type Wish, walk } from "./walk.ts";

/** What a build must have. Whatever is left out may be anything. */
export interface MustHaves {
  hands?: Hands;
  proficiency?: Proficiency;
  type?: keyof typeof DAMAGE_TYPES;
  use?: "melee" | "thrown" | "shot";
  traits?: Trait[];
  /** Crits on this natural roll, at least. */
  critFrom?: number;
  critMultiplier?: number;
  leastRangeFt?: number;
  mostCp?: number;
  mostLb?: number;
}

export interface Builds {
  /** Every legal build; or those that could be best, where there are too many; or presets, where nothing limits a build. */
  kind: "all" | "best" | "presets";
  builds: { design: Design; profile: Profile }[];
  /** The search was stopped early, so builds may be missing. */
  cutShort: boolean;
}

type Reader = (profile: Profile) => unknown;
interface Test {
  read: Reader;
  passes: (profile: Profile) => boolean;
}

const MOST_LISTED = 10_000;
const BUDGET = 30_000;
/** These make a weapon two in one, so a search for the best single attack leaves them out unless asked. */
const ON_REQUEST: Trait[] = ["double", "combination"];

const readDamage: Reader = ({ main }) => `${main?.damage} ${main?.critDamage} ${main?.crit?.from}`;

/** Each key's reader is made once, since what influences it is remembered by reader. */
const READERS = new Map<string, Reader>();

function test<T>(key: string, read: (profile: Profile) => T, passes: (value: T) => boolean): Test {
  if (!READERS.has(key)) READERS.set(key, read);
  return { read: READERS.get(key) ?? read, passes: (profile) => passes(read(profile)) };
}

function traitTest(trait: Trait, wanted: boolean): Test {
  return test(
    trait,
    ({ evaluation }) => evaluation.traits.includes(trait),
    (has) => has === wanted,
  );
}

function testsOf({
  hands,
  proficiency,
  type,
  use,
  traits = [],
  critFrom,
  critMultiplier,
  leastRangeFt,
  mostCp,
  mostLb,
}: MustHaves): Test[] {
  return [
    use && test(`use ${use}`, ({ melee, missile }) => (use === "melee" ? melee : missile === use), Boolean),
    proficiency && test("proficiency", TRAINING.read, (value) => value === proficiency),
    hands &&
      test(
        "hands",
        ({ evaluation }) => evaluation.hands,
        (value) => value === hands,
      ),
    type && test(type, ({ main }) => main?.types[0] === type, Boolean),
    ...traits.map((trait) => traitTest(trait, true)),
    critFrom &&
      test(
        "crit from",
        ({ main }) => main?.crit?.from ?? 21,
        (from) => from <= critFrom,
      ),
    critMultiplier &&
      test(
        "crit multiplier",
        ({ main }) => main?.crit?.multiplier ?? 0,
        (times) => times >= critMultiplier,
      ),
    leastRangeFt &&
      test(
        "range",
        ({ rangeFt }) => rangeFt?.[0] ?? 0,
        (feet) => feet >= leastRangeFt,
      ),
    mostCp !== undefined &&
      test(
        "price",
        ({ evaluation }) => evaluation.cost?.value ?? 0,
        (cp) => cp <= mostCp,
      ),
    mostLb !== undefined &&
      test(
        "weight",
        ({ evaluation }) => evaluation.weight?.value ?? 0,
        (lb) => lb <= mostLb,
      ),
  ].filter((candidate) => typeof candidate === "object");
}

export function hasAll(mustHaves: MustHaves): (profile: Profile) => boolean {
  const tests = testsOf(mustHaves);
  return (profile) => tests.every(({ passes }) => passes(profile));
}

export function kindOfList(system: LoadedSystem): Builds["kind"] {
  const settings = weaponAxes(system).reduce((total, axis) => total * (editsOn(axis, system.defaults).length + 1), 1);
  if (settings <= MOST_LISTED) return "all";
  return evaluate(system, {}).budgets.length > 0 ? "best" : "presets";
}

/** Each preset, made for each size if the system has sizes, in the hands of a wielder of that size. */
function presetsAtEverySize(systemId: string, system: LoadedSystem): Design[] {
  const { size } = system.fields;
  const sizes: Choices[] = size?.kind === "one" ? size.options.map(({ id }) => ({ size: id })) : [{}];
  const designs = system.presets.flatMap((preset) => {
    const design = presetDesign(systemId, preset);
    const weapon = weaponChoicesOf(design.choices);
    return sizes.map((sized) => ({ ...design, choices: activeChoices(system, { ...weapon, ...sized }) }));
  });
  const seen = new Set<string>();
  return designs.filter(({ choices }) => {
    const key = sizes.length > 1 ? JSON.stringify(choices) : "";
    return !(key && seen.has(key)) && seen.add(key) && isLegal(evaluate(system, choices));
  });
}

/** The legal builds that have all the must-haves. Among them is the one whose first attack deals the most, against any armour. */
export function legalBuilds(systemId: string, mustHaves: MustHaves = {}, houseRules: Choices = {}): Builds {
  const system = systemOf(systemId);
  const kind = kindOfList(system);
  const passes = hasAll(mustHaves);
  if (kind === "presets") {
    const builds = presetsAtEverySize(systemId, system).map((design) => ({ design, profile: profileOfDesign(design) }));
    return {
      kind,
      builds: builds.filter(({ profile }) => passes(profile)),
      cutShort: false,
    };
  }

  let wishes: Wish[] = [];
  let through = weaponAxes(system);
  if (kind === "best") {
    const unwanted = ON_REQUEST.filter((trait) => !mustHaves.traits?.includes(trait)).map((trait) =>
      traitTest(trait, false),
    );
    wishes = [...testsOf(mustHaves), ...unwanted].map(({ read, passes }) => ({
      axes: influencesOn(system, read),
      gap: ({ profile }) => Number(!passes(profile)),
    }));
    const frame = [TRAINING, HELD]
      .flatMap(({ read }) => influencesOn(system, read))
      .filter(({ field }) => field.kind === "one");
    // On a weapon that is two in one, only the fields of its first attack count.
    const asked = ON_REQUEST.filter((trait) => mustHaves.traits?.includes(trait));
    const damage: Reader = (profile) => asked.every((trait) => profile.traits.includes(trait)) && readDamage(profile);
    const varied = new Set([...frame, ...influencesOn(system, damage)]);
    through = through.filter((axis) => varied.has(axis));
  }

  // Builds that differ only in how an overspend was paid for are one row.
  const found = new Map<string, Builds["builds"][number]>();
  const whole = walk(system, houseRules, {
    wishes,
    through,
    mayMend: (id) => roleOf(id) === "weapon",
    ceiling: () => 1,
    found: ({ choices, resolved, profile }) => {
      const key = through.map(({ id }) => resolved[id]).join(" ");
      if (!found.has(key) && passes(profile))
        found.set(key, { design: { system: systemId, choices: choices as Choices }, profile });
    },
    enough: (evaluations) => evaluations > BUDGET,
  });
  return { kind, builds: [...found.values()], cutShort: !whole };
}
