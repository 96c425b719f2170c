import { remembered } from "./remembered.ts";
import { shareBetweenTabs } from "./shareBetweenTabs.ts";

/** As it was stored, so whatever reads it must check it. */
interface Analysis {
  /** The inputs of the odds that the user has changed, by system. */
  inputs?: Record<string, Record<string, unknown> | undefined>;
  /** The link of the comparison being put together. */
  comparison?: unknown;
}

const [useAnalysis, remember] = remembered<Analysis>("analysis", {});

export { useAnalysis };

shareBetweenTabs(useAnalysis);

export function rememberInputs(system: string, change: Record<string, unknown>): void {
  const { inputs } = useAnalysis.getState();
  remember({ inputs: { ...inputs, [system]: { ...inputs?.[system], ...change } } });
}

export function rememberComparison(link: string): void {
  remember({ comparison: link });
}
