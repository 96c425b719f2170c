import { type ComponentType, type ReactNode, useEffect, useState } from "react";

export const NOT_FETCHED = "Part of the app could not be fetched. Check your connection and reload.";

/**
 * A component whose code and styles are fetched when it is first shown.
 * React's `lazy` would hold each one back for 300 ms once its fallback has appeared.
 */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  fallback?: ReactNode,
): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return function OnDemand(props: Props): ReactNode {
    const [outcome, setOutcome] = useState<{ error?: Error }>();
    useEffect(() => {
      Promise.all([load(), import("./everything.css")]).then(
        ([module]) => {
          Loaded = module.default;
          setOutcome({});
        },
        (cause: unknown) =>
          setOutcome({
            error: new Error(NOT_FETCHED, { cause }),
          }),
      );
    }, []);
    if (outcome?.error) throw outcome.error;
    return Loaded ? <Loaded {...props} /> : fallback;
  };
}
