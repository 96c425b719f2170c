import { create } from "zustand";
import { persist } from "zustand/middleware";

/** As it was stored, so whatever reads it must check it. */
interface Analysis {
  /** The inputs of the odds that the user has changed, by system. */
  inputs?: Record<string, Record<string, unknown> | undefined>;
  /** The link of the comparison being put together. */
  comparison?: unknown;
}

export const useAnalysis = create<Analysis>()(persist((): Analysis => ({}), { name: "weapon-workshop.analysis" }));

// Another tab may add to the comparison too.
addEventListener("storage", ({ key }) => {
  if (key === useAnalysis.persist.getOptions().name) void useAnalysis.persist.rehydrate();
});

function remember(change: Analysis): void {
  try {
    useAnalysis.setState(change);
  } catch {
    // With storage full, the change still holds for this visit.
  }
}

export function rememberInputs(system: string, change: Record<string, unknown>): void {
  const { inputs } = useAnalysis.getState();
  remember({ inputs: { ...inputs, [system]: { ...inputs?.[system], ...change } } });
}

export function rememberComparison(link: string): void {
  remember({ comparison: link });
}
