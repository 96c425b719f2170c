import type { ReactNode } from "react";
import { errorsOf } from "../../engine/model/evaluation.ts";
import type { Sheet } from "../../engine/sheet.ts";
import { useUnits } from "../../state/preferences.ts";
import { summaryOf } from "./SummaryBar.tsx";

/** Tells a screen reader, in a line, what a pick did. */
export function Announcer({ sheet }: { sheet: Sheet }): ReactNode {
  const inUnits = useUnits();
  return (
    <p aria-live="polite" aria-atomic="true" className="sr-only">
      {[
        summaryOf(sheet),
        ...sheet.budgets.map(({ spent, limit, unit }) => `${spent} of ${limit} ${unit}`),
        inUnits(errorsOf(sheet)[0]?.brief ?? "No rule is broken"),
      ].join(". ")}
    </p>
  );
}
