import type { Design } from "../model/design.ts";
import type { Choices } from "../model/fields.ts";
import { checked } from "../restore.ts";
import { systemOf } from "../systems/registry.ts";
import { describeEdits } from "./edits.ts";
import { type Candidate, Repair } from "./repair.ts";

export interface Fix {
  label: string;
  design: Design;
}

const MOST_FIXES = 8;
/** Evaluations for the fix that spares `keep`, and as many again for variety. */
const BUDGET = 1500;

/** Legal designs near an illegal one, fewest changes first. One leaves the field `keep` alone if any can. */
export function fixes(input: Design, { keep }: { keep?: string | string[] } = {}): Fix[] {
  const { design } = checked(input);
  const system = systemOf(design.system);
  const search = new Repair(system);
  const start = search.judge(design.choices);
  if (start.excess === 0) return [];

  const kept = new Set([keep ?? []].flat());
  const found = new Map<string, Fix & { changes: number; spares: boolean }>();
  function add(legal: Candidate | undefined): void {
    if (!legal) return;
    const least = search.giveBack(legal, start);
    const changed = search.changed(least, start);
    const label = describeEdits(system, start.choices, least.choices).join("; ");
    const choices = Object.fromEntries(
      Object.entries(least.choices).filter(([, value]) => value !== undefined),
    ) as Choices;
    found.set(label, {
      label,
      design: { ...design, choices },
      changes: changed.length,
      spares: !changed.some((id) => kept.has(id)),
    });
  }

  if (kept.size > 0) add(search.complete(start, kept, BUDGET));
  if (found.size === 0) add(search.complete(start, new Set(), Number.POSITIVE_INFINITY));

  // Each further fix starts from a different edit, so that the user is offered different losses.
  const until = search.spent + BUDGET;
  const tried = new Set<string>();
  for (const move of search.moves(start, start.errors, new Set())) {
    if (found.size >= MOST_FIXES) break;
    if (tried.has(move.edit.key)) continue;
    tried.add(move.edit.key);
    add(search.complete(move, new Set([move.edit.key]), until));
  }

  return [...found.values()]
    .sort((a, b) => a.changes - b.changes || Number(b.spares) - Number(a.spares))
    .map(({ label, design }) => ({ label, design }));
}
