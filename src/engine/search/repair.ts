import { type BlamedIssue, errorsOf } from "../model/evaluation.ts";
import { type ChoicesOf, roleOf, sameValue, toggled } from "../model/fields.ts";
import { type LoadedSystem, resolve } from "../model/system.ts";
import { type Edit, editsOf } from "./edits.ts";

/** Some choices and how far they are from legal. */
export interface Candidate {
  choices: Partial<ChoicesOf>;
  resolved: ChoicesOf;
  errors: BlamedIssue[];
  /** 0 when legal. */
  excess: number;
}

export interface Move extends Candidate {
  edit: Edit;
}

export function improves(after: Candidate, before: Candidate): boolean {
  return after.excess < before.excess && after.errors.every(({ id }) => before.errors.some((old) => old.id === id));
}

/** Searches for legal choices near illegal ones by editing the blamed fields and evaluating again. */
export class Repair {
  /** Evaluations so far. Budgets count these and not time, so that results are the same on every device. */
  spent = 0;
  private readonly system: LoadedSystem;

  constructor(system: LoadedSystem) {
    this.system = system;
  }

  judge(choices: Partial<ChoicesOf>): Candidate {
    this.spent++;
    const resolved = resolve(this.system, choices);
    const errors = errorsOf(this.system.evaluate(resolved));
    return { choices, resolved, errors, excess: errors.reduce((total, error) => total + (error.excess ?? 1), 0) };
  }

  /** Each single edit of the fields that `errors` blame, the most helpful first. House rules and `fixed` stay. */
  moves(from: Candidate, errors: BlamedIssue[], fixed: ReadonlySet<string>): Move[] {
    const held = [...fixed];
    return (
      [...new Set(errors.flatMap((error) => error.blames))]
        .filter((id) => roleOf(id) !== "rule" && !fixed.has(id))
        .flatMap((id) => this.edits(from, id))
        .filter((edit) => !fixed.has(edit.key))
        .map((edit) => this.apply(from, edit))
        // An edit that hides a fixed field loses its value just the same.
        .filter((move) => held.every((id) => sameValue(move.resolved[id], from.resolved[id])))
        .sort((a, b) => a.excess - b.excess)
    );
  }

  /** Legal choices that leave `fixed` alone, unless there are none or `spent` reaches `until` first. */
  complete(from: Candidate, fixed: ReadonlySet<string>, until: number): Candidate | undefined {
    const nearer = this.descend(from, fixed, until);
    return this.branch(nearer, fixed, until) ?? (nearer === from ? undefined : this.branch(from, fixed, until));
  }

  /** Makes, in turn, each of the edits that still helps and breaks nothing new: one evaluation an edit. */
  follow(from: Candidate, edits: Edit[]): Candidate {
    const made = new Set<string>();
    let best = from;
    for (const edit of edits) {
      if (best.excess === 0) break;
      if (made.has(edit.key) || !best.errors.some((error) => error.blames.includes(edit.id))) continue;
      const move = this.apply(best, this.carried(edit, best));
      if (!improves(move, best)) continue;
      made.add(edit.key);
      best = move;
    }
    return best;
  }

  /** Greedy, and enough for most designs however many rules they break. */
  private descend(from: Candidate, fixed: ReadonlySet<string>, until: number): Candidate {
    if (from.excess === 0 || this.spent >= until) return from;
    const helpful = this.moves(from, from.errors, fixed).filter((move) => improves(move, from));
    const edits = helpful.map(({ edit }) => edit);
    return edits.length > 0 ? this.descend(this.follow(from, edits), fixed, until) : from;
  }

  /** Depth first, on one error at a time, editing nothing twice: for when things must get worse first. */
  private branch(from: Candidate, fixed: ReadonlySet<string>, until: number): Candidate | undefined {
    if (from.excess === 0) return from;
    if (this.spent >= until) return undefined;
    // The error with the fewest ways out goes first, so that a dead end shows early.
    const ways = ({ blames }: BlamedIssue): number => blames.filter((id) => !fixed.has(id)).length;
    const hardest = from.errors.reduce((best, error) => (ways(error) < ways(best) ? error : best));
    for (const move of this.moves(from, [hardest], fixed)) {
      const legal = this.branch(move, new Set(fixed).add(move.edit.key), until);
      if (legal) return legal;
    }
    return undefined;
  }

  /** Takes back as much of each edit as it can while the choices stay legal. */
  giveBack(legal: Candidate, original: Candidate): Candidate {
    let best = legal;
    for (const id of this.changed(legal, original)) {
      for (const edit of this.undoings(best, original, id)) {
        const move = this.apply(best, this.carried(edit, best));
        if (move.excess > 0) continue;
        best = move;
        if (edit.key === id) break;
      }
    }
    // Taking one edit back can free another.
    return best === legal ? best : this.giveBack(best, original);
  }

  private changed(a: Candidate, b: Candidate): string[] {
    return Object.keys({ ...a.choices, ...b.choices }).filter(
      (id) => !sameValue(this.valueIn(a, id), this.valueIn(b, id)),
    );
  }

  /** The edits of one field that lead back towards the original, the fullest first. */
  private undoings(from: Candidate, original: Candidate, id: string): Edit[] {
    const now = this.valueIn(from, id);
    const was = this.valueIn(original, id);
    const edits = this.edits(from, id);
    if (Array.isArray(now) && Array.isArray(was)) {
      const gap = (list: string[]): number => new Set([...list, ...was]).size * 2 - list.length - was.length;
      return edits.filter((edit) => gap(edit.value as string[]) < gap(now));
    }
    if (typeof now !== "number" || typeof was !== "number") return edits.filter((edit) => edit.value === was);
    const gap = (value: unknown): number => Math.abs(Number(value) - was);
    return edits.filter((edit) => gap(edit.value) < gap(now)).sort((a, b) => gap(a.value) - gap(b.value));
  }

  /** An edit that was found for other choices. A list's edit toggles its item in the list as it now stands. */
  private carried(edit: Edit, to: Candidate): Edit {
    if (edit.key === edit.id) return edit;
    return { ...edit, value: toggled(this.valueIn(to, edit.id) as string[], edit.key.slice(edit.id.length + 1)) };
  }

  private valueIn({ choices }: Candidate, id: string): ChoicesOf[string] {
    return choices[id] ?? this.system.defaults[id];
  }

  private edits(from: Candidate, id: string): Edit[] {
    const field = this.system.fields[id];
    return field ? editsOf(id, field, this.valueIn(from, id)) : [];
  }

  private apply(from: Candidate, edit: Edit): Move {
    return Object.assign(this.judge({ ...from.choices, [edit.id]: edit.value }), { edit });
  }
}
