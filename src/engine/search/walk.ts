import { type BlamedIssue, type Evaluation, errorsOf } from "../model/evaluation.ts";
import type { ChoicesOf } from "../model/fields.ts";
import { type LoadedSystem, resolve } from "../model/system.ts";
import { type Axis, axesOf, type Edit, editsOn, settingOf } from "./edits.ts";
import { type Profile, profileOf } from "./profile.ts";

/** Some choices and what they come to. */
export interface Build {
  choices: Partial<ChoicesOf>;
  resolved: ChoicesOf;
  evaluation: Evaluation;
  profile: Profile;
}

export interface Wish {
  /** Every axis that can change the gap. */
  axes: readonly Axis[];
  /** 0 when the wish is met. */
  gap(build: Build): number;
}

export interface Quest {
  wishes: readonly Wish[];
  /** Axes to go through in full, even when nothing is wrong. */
  through?: readonly Axis[];
  /** The fields that may be edited to mend an error. */
  mayMend(id: string): boolean;
  /** Takes illegal builds as well. */
  lenient?: boolean;
  /** Only builds whose gaps add up to less than this are wanted. It may fall as builds are found. */
  ceiling(): number;
  found(build: Build, cost: number): void;
  /** Whether to stop after this many evaluations. Counting those and not time gives one result on every device. */
  enough(evaluations: number): boolean;
}

interface Node extends Build {
  errors: BlamedIssue[];
  excess: number;
  unmet: { wish: Wish; gap: number }[];
  cost: number;
}

type Move = Edit & { node: Node };
type Ranked = { node: Pick<Node, "cost" | "excess"> };

/** How an axis last did against an error: what its best edit changed. */
interface Outlook extends Ranked {
  /** A switch that made the error worse when turned on. It cannot mend it, so it is not tried again. */
  harmful: boolean;
}

function excessOf(errors: BlamedIssue[], only?: string): number {
  let total = 0;
  for (const { id, excess = 1 } of errors) if (only === undefined || id === only) total += excess;
  return total;
}

function bestFirst(a: Ranked, b: Ranked): number {
  return a.node.cost - b.node.cost || a.node.excess - b.node.excess;
}

/**
 * The one search: branch and bound over a system's fields, knowing no rule but through `evaluate`.
 * It edits only what an error blames or an unmet wish depends on, and settles each axis once a path.
 * Returns whether it saw everything under the ceiling.
 */
export function walk(system: LoadedSystem, start: Partial<ChoicesOf>, quest: Quest): boolean {
  const mendable = new Set(Object.keys(system.fields).filter(quest.mayMend));
  const settled = new Set<Axis>();
  /** Settings that an earlier branch has covered. */
  const covered: [Axis, unknown][] = [];
  const outlooks = new Map<string, Map<Axis, Outlook>>();
  let evaluations = 0;
  let whole = true;

  function judge(choices: Partial<ChoicesOf>): Node {
    evaluations++;
    const resolved = resolve(system, choices);
    const evaluation = system.evaluate(resolved);
    const errors = errorsOf(evaluation);
    const node: Node = {
      choices,
      resolved,
      evaluation,
      profile: profileOf(evaluation),
      errors,
      excess: excessOf(errors),
      unmet: [],
      cost: 0,
    };
    for (const wish of quest.wishes) {
      const gap = wish.gap(node);
      if (gap > 0) node.unmet.push({ wish, gap });
      node.cost += gap;
    }
    return node;
  }

  function isOpen(axis: Axis, { resolved }: Node): boolean {
    return !settled.has(axis) && system.applies(axis.id, resolved);
  }

  function blamedAxes({ blames }: BlamedIssue, { resolved }: Node): Axis[] {
    const axes: Axis[] = [];
    for (const id of blames) {
      if (!mendable.has(id) || !system.applies(id, resolved)) continue;
      for (const axis of axesOf(system, id)) if (!settled.has(axis)) axes.push(axis);
    }
    return axes;
  }

  function movesOn(axis: Axis, from: Node): Move[] {
    return editsOn(axis, from.resolved)
      .filter(({ value }) => !covered.some(([other, setting]) => other === axis && setting === settingOf(axis, value)))
      .map(({ value }) => ({ axis, value, node: judge({ ...from.choices, [axis.id]: value }) }));
  }

  function enter(axis: Axis, node: Node): void {
    settled.add(axis);
    visit(node);
    settled.delete(axis);
  }

  /** Every legal build beyond this one makes one of the edits that lessen the error. */
  function mend(from: Node, error: BlamedIssue, axes: Axis[]): void {
    const known = outlooks.get(error.id) ?? new Map<Axis, Outlook>();
    outlooks.set(error.id, known);
    const isOff = (axis: Axis): boolean => settingOf(axis, from.resolved[axis.id]) === false;

    function helpfulMoves(axis: Axis): Move[] {
      const moves = movesOn(axis, from).sort(bestFirst);
      const change = ({ node }: Move): number => excessOf(node.errors, error.id) - (error.excess ?? 1);
      // An edit that only brings a blamed field back into play may be the first of two.
      const reveals = ({ node }: Move): boolean =>
        error.blames.some((id) => !system.applies(id, from.resolved) && system.applies(id, node.resolved));
      const helpful = moves.filter((move) => change(move) < 0 || (change(move) === 0 && reveals(move)));
      const { cost, excess } = helpful[0]?.node ?? { cost: Number.POSITIVE_INFINITY, excess: from.excess };
      const harmful = isOff(axis) && moves.some((move) => change(move) > 0);
      known.set(axis, {
        harmful,
        node: { cost: Math.min(cost - from.cost, Number.MAX_VALUE), excess: excess - from.excess },
      });
      return helpful;
    }

    // Axes met before are ordered by how they did then, and evaluated only when their turn comes.
    const turns = axes
      .filter((axis) => !(isOff(axis) && known.get(axis)?.harmful))
      .map((axis) => ({
        axis,
        moves: known.has(axis) ? undefined : helpfulMoves(axis),
        ...(known.get(axis) as Outlook),
      }))
      .sort(bestFirst);
    const depth = covered.length;
    for (const { axis, moves } of turns) {
      if (!whole) break;
      for (const { value, node } of moves ?? helpfulMoves(axis)) {
        enter(axis, node);
        covered.push([axis, settingOf(axis, value)]);
      }
    }
    covered.length = depth;
  }

  function visit(node: Node): void {
    let bound = 0;
    let next: { axis: Axis; gap: number } | undefined;
    for (const { wish, gap } of node.unmet) {
      const axis = wish.axes.find((candidate) => isOpen(candidate, node));
      if (!axis) bound += gap;
      else if (!next || gap > next.gap) next = { axis, gap };
    }
    if (bound >= quest.ceiling()) return;
    if (quest.enough(evaluations)) {
      whole = false;
      return;
    }

    if (!quest.lenient && node.errors.length > 0) {
      // The error with the fewest ways out goes first, so that a dead end shows early.
      const { error, axes } = node.errors
        .map((error) => ({ error, axes: blamedAxes(error, node) }))
        .reduce((best, other) => (other.axes.length < best.axes.length ? other : best));
      mend(node, error, axes);
      return;
    }
    const axis = next?.axis ?? quest.through?.find((candidate) => isOpen(candidate, node));
    if (!axis) {
      quest.found(node, node.cost);
      return;
    }
    const moves = movesOn(axis, node);
    // When listing builds, a count that is not being gone through is raised no further than a wish needs.
    const capped = axis.field.kind === "count" && quest.through && !quest.through.includes(axis);
    const enough = capped ? moves.findIndex((move) => move.node.cost < node.cost) : -1;
    for (const branch of [{ node }, ...(enough < 0 ? moves : moves.slice(0, enough + 1))].sort(bestFirst))
      enter(axis, branch.node);
  }

  visit(judge(start));
  return whole;
}
