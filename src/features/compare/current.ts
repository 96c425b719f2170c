import { rememberComparison, useAnalysis } from "../../state/analysis.ts";
import { routeOf } from "../../state/route.ts";
import { type Entry, entriesOf, linkOf } from "./link.ts";

// The comparison being put together. It keeps its weapons and their attacks; inputs are remembered by system.

export function useCurrentLink(): string {
  return useAnalysis(({ comparison }) => (typeof comparison === "string" ? comparison : ""));
}

export function entriesIn(link: string): Entry[] {
  return entriesOf(routeOf(link).query);
}

export function makeCurrent(entries: Entry[]): void {
  const kept = entries.map(({ link, options: { attack } }): Entry => ({ link, options: attack ? { attack } : {} }));
  rememberComparison(linkOf(kept));
}

export function includes(entries: Entry[], { link, options }: Entry): boolean {
  return entries.some((entry) => entry.link === link && entry.options.attack === options.attack);
}
