import { useEffect, useState } from "react";
import { systemFor } from "../../engine/designs/systemFor.ts";
import { offscreen } from "../../ui/offscreen.ts";
import { type Face, facesOf, type Wording } from "./faces.ts";
import { fitCards } from "./fit.tsx";
import type { PrintJob } from "./job.ts";

/** The page gets a turn after this many weapons. */
const BATCH = 45;

export interface Fitting {
  /** Each item's cards, as far as they have been fitted. */
  cards: Face[][];
  done: boolean;
}

export function useFittedCards(items: PrintJob["items"], wording: Wording): Fitting {
  const [state, setState] = useState({ cards: [] as Face[][], items, wording });
  useEffect(() => {
    // Rules that are missing are fetched if that shows now, and not in the work below.
    for (const { design } of items) systemFor(design);
    let wanted = true;
    void offscreen().then(async (stage) => {
      const cards: Face[][] = [];
      while (wanted && cards.length < items.length) {
        const batch = items.slice(cards.length, cards.length + BATCH).map((line) => facesOf(line, wording));
        cards.push(...fitCards(batch, stage));
        setState({ cards: [...cards], items, wording });
        await new Promise((resolve) => setTimeout(resolve));
      }
      stage.remove();
    });
    return () => {
      wanted = false;
    };
  }, [items, wording]);

  // The last cards stay up while new ones are fitted, so that the page does not jump.
  const current = state.items === items && state.wording === wording;
  return { cards: state.cards, done: current && state.cards.length === items.length };
}
