import { temporal } from "zundo";
import { create } from "zustand";
import type { Design } from "../engine/model/design.ts";
import type { Choices, ChoicesOf, Value } from "../engine/model/fields.ts";
import { DEFAULT_SYSTEM, systemOf } from "../engine/systems/registry.ts";
import type { KeptDraft } from "../storage/drafts.ts";

export interface Draft extends Omit<KeptDraft, "link" | "choices"> {
  design: Design;
  /** The field or detail changed last, which fixes try to spare. */
  lastEdit?: string;
}

const UNDO_STEPS = 200;

function newLineage(): string {
  return Math.random().toString(36).slice(2);
}

export const useDraft = create<Draft>()(
  temporal(
    // Undo merges a state into the draft, so even the first must say that it has no source.
    (): Draft => ({
      design: { system: DEFAULT_SYSTEM, choices: {} },
      source: undefined,
      lineage: newLineage(),
      disposable: true,
    }),
    {
      limit: UNDO_STEPS,
    },
  ),
);

export function choiceIn({ design }: Draft, id: string): Value | undefined {
  return design.choices[id] ?? systemOf(design.system).defaults[id];
}

export function useChoice(id: string): Value | undefined {
  return useDraft((draft) => choiceIn(draft, id));
}

/** A run of typing in one place is one step to undo. */
function edit(change: Partial<Design>, lastEdit: string | undefined, typed: boolean): void {
  const draft = useDraft.getState();
  const { pause, resume, futureStates } = useDraft.temporal.getState();
  if (typed && lastEdit === draft.lastEdit && futureStates.length === 0) pause();
  useDraft.setState({ design: { ...draft.design, ...change }, lastEdit, disposable: false });
  resume();
}

export function choose(changes: Partial<ChoicesOf>, typed = false): void {
  const entries = Object.entries({ ...useDraft.getState().design.choices, ...changes });
  const choices = Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Choices;
  edit({ choices }, Object.keys(changes)[0], typed);
}

export function setDetail(detail: "name" | "notes" | "icon", text: string): void {
  edit({ [detail]: text || undefined }, detail, detail !== "icon");
}

/** Changes the weapon's choices wholesale, as a fix does. It stays the same weapon. */
export function rebuild(choices: Choices): void {
  edit({ choices }, undefined, false);
}

/** Puts another weapon on the bench. Undo brings the last one back. */
export function replaceDraft(design: Design, { source, disposable }: Pick<Draft, "source" | "disposable"> = {}): void {
  useDraft.setState({ design, source, disposable, lineage: newLineage(), lastEdit: undefined });
}
