import { type BlamedIssue, errorsOf } from "../model/evaluation.ts";
import { type ChoicesOf, roleOf, sameValue } from "../model/fields.ts";
import { evaluate, type LoadedSystem } from "../model/system.ts";
import { type Edit, editsOf } from "./edits.ts";

/** Some choices and how far they are from legal. */
export interface Candidate {
  choices: Partial<ChoicesOf>;
  errors: BlamedIssue[];
  /** 0 when legal. */
  excess: number;
}

export interface Move extends Candidate {
  edit: Edit;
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
    const errors = errorsOf(evaluate(this.system, choices));
    return { choices, errors, excess: errors.reduce((total, error) => total + (error.excess ?? 1), 0) };
  }

  /** Each single edit of the fields that `errors` blame, the most helpful first. House rules stay. */
  moves(from: Candidate, errors: BlamedIssue[], fixed: ReadonlySet<string>): Move[] {
    return [...new Set(errors.flatMap((error) => error.blames))]
      .filter((id) => roleOf(id) !== "rule" && !fixed.has(id))
      .flatMap((id) => this.edits(from, id))
      .filter((edit) => !fixed.has(edit.key))
      .map((edit) => this.apply(from, edit))
      .sort((a, b) => a.excess - b.excess);
  }

  /** Depth first, on one error at a time, editing nothing twice. Gives up once `spent` reaches `until`. */
  complete(from: Candidate, fixed: ReadonlySet<string>, until: number): Candidate | undefined {
    if (from.excess === 0) return from;
    if (this.spent >= until) return undefined;
    for (const move of this.moves(from, from.errors.slice(0, 1), fixed)) {
      const legal = this.complete(move, new Set(fixed).add(move.edit.key), until);
      if (legal) return legal;
    }
    return undefined;
  }

  /** Takes back as much of each edit as it can while the choices stay legal. */
  giveBack(legal: Candidate, original: Candidate): Candidate {
    let best = legal;
    for (const id of this.changed(legal, original)) {
      for (const edit of this.undoings(best, original, id)) {
        const current = this.edits(best, id).find(
          (other) => other.key === edit.key && (edit.key !== id || other.value === edit.value),
        );
        const move = current && this.apply(best, current);
        if (move?.excess !== 0) continue;
        best = move;
        if (edit.key === id) break;
      }
    }
    return best;
  }

  changed(a: Candidate, b: Candidate): string[] {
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

  private valueIn({ choices }: Candidate, id: string): ChoicesOf[string] {
    return choices[id] ?? this.system.defaults[id];
  }

  private edits(from: Candidate, id: string): Edit[] {
    const field = this.system.fields[id];
    return field ? editsOf(id, field, this.valueIn(from, id)) : [];
  }

  private apply(from: Candidate, edit: Edit): Move {
    return { ...this.judge({ ...from.choices, [edit.id]: edit.value }), edit };
  }
}
