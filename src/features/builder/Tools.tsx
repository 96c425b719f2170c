import { memo, type ReactNode, useEffect } from "react";
import { prefer, usePreferences } from "../../state/preferences.ts";
import { useRoute } from "../../state/route.ts";
import { Icon } from "../../ui/Icon.tsx";
import { onDemand } from "../../ui/onDemand.tsx";

const TOOLS = [
  { name: "Odds", icon: "i-chart-column", Panel: onDemand(() => import("../odds/OddsPanel.tsx")) },
  { name: "Roll", icon: "i-dices", Panel: onDemand(() => import("../roll/RollPanel.tsx")) },
  { name: "Improve", icon: "i-lightbulb", Panel: onDemand(() => import("../improve/ImprovePanel.tsx")) },
  { name: "Convert", icon: "i-repeat", Panel: onDemand(() => import("../convert/ConvertPanel.tsx")) },
] as const;

/** What can be opened under the card, one at a time. Each tool follows the draft by itself. */
export const Tools = memo(function Tools(): ReactNode {
  const current = usePreferences((preferences) => preferences.tool);
  const query = useRoute((route) => route.query);
  useEffect(() => {
    if ([...query.keys()].some((key) => key.startsWith("odds."))) prefer({ tool: "Odds" });
  }, [query]);

  const open = TOOLS.find(({ name }) => name === current);
  return (
    <>
      <div className="flex gap-1.5 *:flex-1">
        {TOOLS.map(({ name, icon }) => (
          <button
            key={name}
            type="button"
            className="btn aria-expanded:border-accent aria-expanded:bg-tint"
            aria-expanded={name === current}
            onClick={() => prefer({ tool: name === current ? "" : name })}
          >
            <Icon id={icon} className="max-sm:hidden" /> {name}
          </button>
        ))}
      </div>
      {open && (
        <section aria-label={open.name} className="sheet grid grid-cols-1 gap-4 p-3">
          <open.Panel />
        </section>
      )}
    </>
  );
});
