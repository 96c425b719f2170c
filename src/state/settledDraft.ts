import { useDeferredValue } from "react";
import { create } from "zustand";
import { afterPaint } from "./afterPaint.ts";
import { type Draft, useDraft } from "./draft.ts";

const useSettled = create<Draft>()(() => useDraft.getState());

function settle(): void {
  useSettled.setState(useDraft.getState(), true);
}

useDraft.subscribe((draft, before) => {
  if (draft.lineage !== before.lineage) settle();
  else afterPaint(settle);
});

/** The draft one frame late, for previews, fixes and odds: a pick shows on the card before they are worked out. */
export function useSettledDraft(): Draft {
  return useDeferredValue(useSettled());
}
