import type { ReactNode } from "react";
import { Icon } from "../../ui/Icon.tsx";

/** What choosing a value would do, in the user's units. */
export interface Outlook {
  /** What the weapon would become: "1d10 · 20 gp". */
  result?: string;
  /** The rule that it would break: "Needs Martial". */
  problem?: string;
}

/** A problem is red only while the rule is `broken`. One that a pick would bring is muted. */
export function Hint({ result, problem, broken }: Outlook & { broken?: boolean }): ReactNode {
  if (!problem) return <span className="min-h-4 font-semibold">{result}</span>;
  if (!broken) return <span className="barred">{problem}</span>;
  return (
    <span className="flex gap-1 font-semibold text-danger">
      <Icon id="i-triangle-alert" className="mt-0.5 size-3!" />
      {problem}
    </span>
  );
}
