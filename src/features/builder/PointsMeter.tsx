import type { ReactNode } from "react";
import type { WorkedBudget } from "../../engine/model/evaluation.ts";
import { Figure } from "../card/Figure.tsx";

/** A pool of points as pips, with its ledger a tap away. */
export function PointsMeter({ budget }: { budget: WorkedBudget }): ReactNode {
  const { label, spent, limit, unit, working } = budget;
  const over = spent > limit;
  return (
    <div className="min-w-0 flex-1 text-xs sm:text-sm">
      <div className="flex items-baseline justify-between gap-2 whitespace-nowrap">
        <span className="caption truncate">{label}</span>
        <div className={`font-semibold ${over ? "text-danger" : ""}`}>
          <Figure
            text={`${spent}/${limit} ${unit}${over ? `, ${spent - limit} over` : ""}`}
            working={[working.spent, working.limit]}
          />
        </div>
      </div>
      <meter className="sr-only" aria-label={label} value={spent} max={limit} />
      <div className="mt-1.5 flex h-2 gap-px forced-color-adjust-none">
        {Array.from({ length: Math.max(spent, limit) }, (_, pip) => pip).map((pip) => (
          <span
            key={pip}
            className={`flex-1 rounded-xs ${pip >= limit ? "bg-danger" : pip < spent ? "bg-accent" : "bg-line"}`}
          />
        ))}
      </div>
    </div>
  );
}
