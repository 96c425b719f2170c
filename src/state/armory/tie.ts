import type { Source } from "../../storage/drafts.ts";
import { type Draft, useDraft } from "../draft.ts";

type State = Partial<Draft>;

/** Ties those states of the draft, undone and redone ones too, to a saved record. It is no step to undo. */
function tie(applies: (state: State) => boolean, source: Source): void {
  const tied = (state: State): State => (applies(state) ? { ...state, source } : state);
  const { pause, resume, pastStates, futureStates } = useDraft.temporal.getState();
  useDraft.temporal.setState({ pastStates: pastStates.map(tied), futureStates: futureStates.map(tied) });
  pause();
  useDraft.setState(tied);
  resume();
}

/** States from before a weapon's first save stay untied, so that what is made from them cannot replace it. */
export function tieSaved({ design, lineage, source: from }: Draft, source: Source): void {
  const { pastStates, futureStates } = useDraft.temporal.getState();
  // The draft may have been edited or undone while the save was under way.
  const states = [...pastStates, useDraft.getState(), ...futureStates.toReversed()];
  const savedAt = states.findLastIndex((state) => state.design === design);
  const earlier = new Set(from ? [] : states.slice(0, savedAt < 0 ? pastStates.length : savedAt));
  tie((state) => state.lineage === lineage && state.source?.id === from?.id && !earlier.has(state), source);
}

/** Follows a change that this tab made to a saved weapon, so that the draft's next save is no conflict. */
export function retie(from: Source, revision: string): void {
  tie(({ source }) => source?.id === from.id && source.revision === from.revision, { id: from.id, revision });
}
