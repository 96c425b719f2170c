import { isFreeEntry, toFreeEntry } from "../freeEntry.ts";
import type { Design } from "../model/design.ts";
import { isLegal } from "../model/evaluation.ts";
import { type Choices, type ChoicesOf, roleOf } from "../model/fields.ts";
import { nounOf, pictureFromName } from "../model/pictures.ts";
import { activeChoices, evaluate, houseRulesOf, type LoadedSystem, resolve } from "../model/system.ts";
import { checked } from "../restore.ts";
import { systemOf } from "../systems/registry.ts";
import { type Comparison, compare, differencesIn } from "./comparison.ts";
import { axesOf, describeEdits, editsOn, settingOf, weaponAxes } from "./edits.ts";
import { axesBehind } from "./influence.ts";
import { type Profile, profileOf, profileOfDesign } from "./profile.ts";
import { gapIn } from "./respect.ts";
import { KIND, RESPECTS } from "./respects.ts";
import { type Build, type Wish, walk } from "./walk.ts";

export interface Match extends Comparison {
  design: Design;
  /** Each way in which it differs from the original. */
  differences: string[];
  /** A house rule that would make an exact build legal. */
  houseRule?: string;
  /** The search was stopped early, so a closer build may exist. */
  cutShort?: boolean;
}

const MOST_MATCHES = 4;
/** How much further off than the best a runner-up may be: about one property. */
const RUNNER_UP = 8.5;
/** Above what the minor respects can add up to, and below any other gap. */
const MINOR = 1.5;
/** The cost of an edit that the original gives no reason for, such as a slower reload. */
const UNASKED = 2;
const BUDGET = 1000;

/** One weapon to be rebuilt in one system. */
export class Target {
  private readonly original: Design;
  private readonly profile: Profile;
  private readonly systemId: string;
  private readonly system: LoadedSystem;
  private readonly start: Choices;
  private readonly wishes: Wish[];
  /** The fields that nothing in the original speaks for. */
  private readonly unasked: Set<string>;

  constructor(original: Design, systemId: string, respects = RESPECTS) {
    this.original = original;
    this.systemId = systemId;
    this.system = systemOf(systemId);
    this.profile = profileOfDesign(original);
    const own = original.system === systemId ? Object.entries(original.choices) : [];
    this.start = Object.fromEntries(own.filter(([id]) => roleOf(id) === "weapon"));

    const wishes = respects.flatMap((respect): Wish[] => {
      const want = respect.read(this.profile) ?? (respect === KIND ? this.kindByName() : undefined);
      const axes = want === undefined ? [] : axesBehind(this.system, respect);
      return axes.length > 0 ? [{ axes, gap: ({ profile }) => gapIn(respect, want, respect.read(profile)) }] : [];
    });
    const asked = new Set(wishes.flatMap(({ axes }) => axes));
    const unasked = weaponAxes(this.system).filter((axis) => !asked.has(axis));
    const before = resolve(this.system, this.start);
    const stays = unasked.map((axis): Wish => {
      const setting = settingOf(axis, before[axis.id]);
      return { axes: [axis], gap: ({ resolved }) => (settingOf(axis, resolved[axis.id]) === setting ? 0 : UNASKED) };
    });
    this.wishes = [...wishes, ...stays];
    this.unasked = new Set(unasked.map(({ id }) => id));
  }

  /** The closest legal builds, closest first. */
  closest(rules: Choices, budget = BUDGET): Match[] {
    const best: { build: Build; cost: number }[] = [];
    const whole = walk(
      this.system,
      { ...this.start, ...rules },
      {
        wishes: this.wishes,
        mayMend: (id) => roleOf(id) === "weapon",
        // An exact build needs no runners-up.
        ceiling: () => {
          const least = best[0]?.cost ?? Number.POSITIVE_INFINITY;
          return Math.min(
            least < MINOR ? least : least + RUNNER_UP,
            best[MOST_MATCHES - 1]?.cost ?? Number.POSITIVE_INFINITY,
          );
        },
        found: (build, cost) => {
          best.push({ build, cost });
          best.sort((a, b) => a.cost - b.cost);
        },
        enough: (evaluations) => evaluations > budget && best.length > 0,
      },
    );
    const least = best[0]?.cost ?? 0;
    return best
      .filter(({ cost }, rank) => rank === 0 || (rank < MOST_MATCHES && least >= MINOR && cost < least + RUNNER_UP))
      .map(({ build }) => ({ ...this.match(build.choices), ...(!whole && { cutShort: true }) }));
  }

  /** The build that differs in no major respect, if there is one. With `lenient` it may be illegal. */
  exact(rules: Choices, lenient: boolean): Match | undefined {
    let best: { build: Build; cost: number } | undefined;
    walk(
      this.system,
      { ...this.start, ...rules },
      {
        wishes: this.wishes,
        mayMend: (id) => roleOf(id) === "weapon",
        lenient,
        ceiling: () => best?.cost ?? MINOR,
        found: (build, cost) => {
          best = { build, cost };
        },
        enough: (evaluations) => evaluations > BUDGET / 4,
      },
    );
    const match = best && this.match(best.build.choices);
    return match?.exact ? match : undefined;
  }

  /** The smallest change of one house rule that makes an exact build legal. */
  houseRule(rules: Choices): string | undefined {
    // With no exact build at all, a rule that only lifts a limit cannot help.
    const buildable = this.exact(rules, true) !== undefined;
    const resolved = resolve(this.system, rules);
    const edits = Object.keys(this.system.fields)
      .filter((id) => roleOf(id) === "rule")
      .flatMap((id) => axesOf(this.system, id).flatMap((axis) => editsOn(axis, resolved)))
      .filter(({ axis, value }) => value === true || (buildable && Number(value) > Number(resolved[axis.id])))
      .sort((a, b) => Number(b.value === true) - Number(a.value === true));
    const helps = edits.find(({ axis, value }) =>
      this.exact({ ...rules, [axis.id]: value as number | boolean }, false),
    );
    return helps && (helps.value === true ? helps.axis.field.label : `${helps.axis.field.label}: ${helps.value}`);
  }

  /** A name such as "Longbow" says what kind of ranged weapon it is when its stats do not. */
  private kindByName(): string | undefined {
    const picture = this.profile.missile === "shot" ? pictureFromName(this.original.name ?? "") : undefined;
    const noun = picture && nounOf(picture).replace("pistol", "firearm");
    return noun && ["bow", "crossbow", "firearm", "sling"].includes(noun) ? noun : undefined;
  }

  /** Where the user types the price and weight, they carry over. */
  private withAmounts(choices: Partial<ChoicesOf>): Choices {
    const { cost, weight } = this.profile.evaluation;
    const amounts =
      this.original.system === this.systemId ? {} : { price: cost && cost.value / 100, weight: weight?.value };
    const typed = Object.entries(amounts).filter(([id]) => id in this.system.fields);
    return activeChoices(this.system, { ...choices, ...Object.fromEntries(typed) });
  }

  private match(found: Partial<ChoicesOf>): Match {
    const choices = this.withAmounts(found);
    const comparison = compare(this.profile, profileOf(evaluate(this.system, choices)));
    const unaskedChoices = (from: Choices): Choices =>
      Object.fromEntries(Object.entries(from).filter(([id]) => this.unasked.has(id)));
    const unasked = describeEdits(this.system, unaskedChoices(this.start), unaskedChoices(choices));
    comparison.approximated.push(...unasked);
    return {
      ...comparison,
      exact: comparison.exact && unasked.length === 0,
      distance: comparison.distance + UNASKED * unasked.length,
      differences: differencesIn(comparison),
      design: { ...this.original, system: this.systemId, choices },
    };
  }
}

function asListed(original: Design): Match {
  const { design, lost } = toFreeEntry(original);
  return {
    ...compare(profileOfDesign(original), profileOfDesign(design)),
    approximated: [],
    lost,
    differences: lost,
    design,
  };
}

/** Legal builds in `system` that come closest to any weapon, closest first. No house rule is on but those given. */
export function nearest(input: Design, system: string, { houseRules = {} }: { houseRules?: Choices } = {}): Match[] {
  const { design } = checked(input);
  const rules = houseRulesOf(checked({ system, choices: houseRules }).design.choices);
  if (isFreeEntry(system)) {
    const listed = asListed(design);
    if (isLegal(evaluate(systemOf(system), listed.design.choices))) return [listed];
  }
  const target = new Target(design, system);
  const matches = target.closest(rules);
  const [best] = matches;
  const houseRule = best && !best.exact ? target.houseRule(rules) : undefined;
  if (best && houseRule) {
    best.houseRule = houseRule;
    best.differences.push(`The house rule “${houseRule}” would make it exact`);
  }
  return matches;
}
