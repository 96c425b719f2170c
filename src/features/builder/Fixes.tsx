import { type ReactNode, useDeferredValue, useMemo } from "react";
import { evaluate } from "../../engine/model/system.ts";
import { fixes } from "../../engine/search/fixes.ts";
import { changesBetween } from "../../engine/search/preview.ts";
import { systemOf } from "../../engine/systems/registry.ts";
import { rebuild, useDraft } from "../../state/draft.ts";
import { useUnits } from "../../state/preferences.ts";
import { Icon } from "../../ui/Icon.tsx";

export default function Fixes({ onFixed }: { onFixed: () => void }): ReactNode {
  // The search runs after the pick is painted.
  const draft = useDeferredValue(useDraft());
  const inUnits = useUnits();
  const { system, choices } = draft.design;
  const keep = draft.lastEdit;
  const offered = useMemo(() => {
    const before = evaluate(systemOf(system), choices);
    return fixes({ system, choices }, { keep }).map(({ label, design }) => ({
      label,
      choices: design.choices,
      changes: changesBetween(before, evaluate(systemOf(system), design.choices))
        .slice(0, 3)
        .join(" · "),
    }));
  }, [system, choices, keep]);

  return (
    <div className="grid grid-cols-1 gap-1.5 sm:grid-cols-2">
      {offered.map((fix) => (
        <button
          key={fix.label}
          type="button"
          className="btn justify-start py-1 text-left"
          onClick={() => {
            // A fix found for an earlier pick would undo the picks since.
            if (useDraft.getState().design.choices === choices) rebuild(fix.choices);
            onFixed();
          }}
        >
          <Icon id="i-wrench" className="text-accent" />
          <span className="min-w-0">
            {inUnits(fix.label)}
            <span className="block text-xs font-normal text-muted">{inUnits(fix.changes)}</span>
          </span>
        </button>
      ))}
    </div>
  );
}
