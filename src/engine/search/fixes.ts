import type { Design } from "../model/design.ts";
import { type Choices, sameValue } from "../model/fields.ts";
import type { LoadedSystem } from "../model/system.ts";
import { checked } from "../restore.ts";
import { systemOf } from "../systems/registry.ts";
import { describeEdits, editsOf } from "./edits.ts";
import { type Candidate, improves, type Move, Repair } from "./repair.ts";

export interface Fix {
  label: string;
  design: Design;
}

interface Found {
  /** One for each field that changes, in words. */
  edits: string[];
  choices: Candidate["choices"];
  spares: boolean;
}

const MOST_FIXES = 8;
/** Evaluations for variety, and as many again for each try at sparing `keep`. */
const BUDGET = 400;
/** An edit that shows or hides more fields than this makes another kind of weapon, and is a last resort. */
const SWEEPING = 4;

function isSweeping(system: LoadedSystem, { resolved }: Candidate, id: string): boolean {
  const field = system.fields[id];
  if (field?.kind !== "one") return false;
  const ids = Object.keys(system.fields);
  return editsOf(id, field, resolved[id]).some(({ value }) => {
    const edited = { ...resolved, [id]: value };
    return ids.filter((other) => system.applies(other, resolved) !== system.applies(other, edited)).length > SWEEPING;
  });
}

/** Legal designs near an illegal one, fewest changes first. One leaves the field `keep` alone if any can. */
export function fixes(input: Design, { keep }: { keep?: string | string[] } = {}): Fix[] {
  const { design } = checked(input);
  const system = systemOf(design.system);
  const search = new Repair(system);
  const start = search.judge(design.choices);
  if (start.excess === 0) return [];

  const kept = [keep ?? []].flat();
  const sweeping = Object.keys(system.fields).filter((id) => isSweeping(system, start, id));
  const moves = search.moves(start, start.errors, new Set());
  const modest = moves.filter(({ edit }) => !sweeping.includes(edit.id));
  let found: Found[] = [];

  function add(legal: Candidate | undefined): void {
    if (!legal) return;
    const least = search.giveBack(legal, start);
    const edits = describeEdits(system, start.choices, least.choices);
    // A fix that does all that another does, and more, is not worth offering.
    if (found.some((other) => other.edits.every((edit) => edits.includes(edit)))) return;
    found = found.filter((other) => !edits.every((edit) => other.edits.includes(edit)));
    const spares = kept.every((id) => sameValue(least.resolved[id], start.resolved[id]));
    found.push({ edits, choices: least.choices, spares });
  }

  function without(fixed: string[], budget = BUDGET): Candidate | undefined {
    return search.complete(start, new Set(fixed), search.spent + budget);
  }

  /** Starts each fix from a different edit, so that the user is offered different losses. */
  function vary(firsts: Move[]): void {
    const helpful = modest.filter((move) => improves(move, start)).map(({ edit }) => edit);
    const until = search.spent + BUDGET;
    const tried = new Set<string>();
    for (const move of firsts) {
      const { key } = move.edit;
      if (found.length >= MOST_FIXES || search.spent >= until) return;
      if (tried.has(key)) continue;
      // The edits that earlier fixes began with come last, or every fix would lean on the same few.
      const rest = helpful
        .filter((edit) => edit.key !== key)
        .sort((a, b) => Number(tried.has(a.key)) - Number(tried.has(b.key)));
      tried.add(key);
      add(search.complete(search.follow(move, rest), new Set([...sweeping, key]), search.spent + BUDGET / 2));
    }
  }

  vary(modest);
  if (!found.some(({ spares }) => spares)) add(without([...kept, ...sweeping]) ?? without(kept));
  if (found.length < 2) vary(moves.filter((move) => !modest.includes(move)));
  if (found.length === 0) add(without([], Number.POSITIVE_INFINITY));

  return found
    .sort((a, b) => a.edits.length - b.edits.length || Number(b.spares) - Number(a.spares))
    .map(({ edits, choices }) => {
      const given = Object.entries(choices).filter(([, value]) => value !== undefined);
      return { label: edits.join("; "), design: { ...design, choices: Object.fromEntries(given) as Choices } };
    });
}
