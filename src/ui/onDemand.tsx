import { type ComponentType, type FunctionComponent, type ReactNode, useEffect, useState } from "react";

export const NOT_FETCHED = "Part of the app could not be fetched. Check your connection and reload.";

/**
 * A component whose code and styles are fetched when it is first shown, or sooner by its `prepare`, which never throws.
 * React's `lazy` would hold each one back for 300 ms once its fallback has appeared.
 */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  fallback?: ReactNode,
): FunctionComponent<Props> & { prepare: () => void } {
  let Loaded: ComponentType<Props> | undefined;

  function prepare(): Promise<{ error?: Error }> {
    return Promise.all([load(), import("./everything.css")]).then(
      ([module]) => {
        Loaded = module.default;
        return {};
      },
      (cause: unknown) => ({ error: new Error(NOT_FETCHED, { cause }) }),
    );
  }

  function OnDemand(props: Props): ReactNode {
    const [outcome, setOutcome] = useState<{ error?: Error }>();
    useEffect(() => void prepare().then(setOutcome), []);
    if (outcome?.error) throw outcome.error;
    return Loaded ? <Loaded {...props} /> : fallback;
  }
  OnDemand.prepare = prepare;
  return OnDemand;
}
