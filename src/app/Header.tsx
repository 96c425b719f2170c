import type { ReactNode } from "react";
import { Picture } from "../features/card/Picture.tsx";
import { prefer, usePreferences } from "../state/preferences.ts";
import { BUILDER, useRoute } from "../state/route.ts";
import { Icon } from "../ui/Icon.tsx";
import { Segmented } from "../ui/Segmented.tsx";
import { SCREENS } from "./screens.tsx";

const TABS = [BUILDER, "armory", "explore", "compare"];
const MORE = ["audit", "shop", "import", "rules", "credits"];

function NavLink({ screen, className }: { screen: string; className: string }): ReactNode {
  const current = useRoute((route) => route.screen === screen);
  return (
    <a
      href={screen === BUILDER ? "#/" : `#/${screen}`}
      aria-current={current ? "page" : undefined}
      onClick={(event) => event.currentTarget.closest<HTMLElement>("[popover]")?.hidePopover()}
      className={`flex min-h-11 items-center px-3 font-medium hover:text-accent aria-[current]:text-accent ${className}`}
    >
      {SCREENS.get(screen)?.title ?? "Build"}
    </a>
  );
}

export function Header(): ReactNode {
  const units = usePreferences((preferences) => preferences.units);
  const theme = usePreferences((preferences) => preferences.theme);
  return (
    <header className="border-b bg-surface print:hidden">
      <nav aria-label="Main" className="mx-auto flex max-w-7xl flex-wrap items-stretch px-3 sm:px-6">
        <a href="#/" className="mr-auto flex min-h-12 items-center gap-2 font-display text-xl font-semibold">
          <Picture id="anvil" className="size-7 text-accent" /> Weapon Workshop
        </a>
        <div className="flex max-sm:order-last max-sm:w-full">
          {TABS.map((screen) => (
            <NavLink
              key={screen}
              screen={screen}
              className="grow justify-center text-sm aria-[current]:shadow-[inset_0_-3px_currentColor]"
            />
          ))}
        </div>
        <button type="button" popoverTarget="more" className="btn btn-quiet -mr-2 self-center">
          <Icon id="i-menu" /> More
        </button>
        <div id="more" popover="auto" className="sheet w-80 p-2">
          {MORE.map((screen) => (
            <NavLink key={screen} screen={screen} className="rounded-lg aria-[current]:bg-tint" />
          ))}
          <div className="mt-2 grid gap-3 border-t p-2 pt-3">
            <Segmented
              label="Units"
              options={{ imperial: "Feet, pounds", metric: "Metric" }}
              value={units}
              onChange={(units) => prefer({ units })}
            />
            <Segmented
              label="Theme"
              options={{ system: "System", light: "Light", dark: "Dark" }}
              value={theme}
              onChange={(theme) => prefer({ theme })}
            />
          </div>
        </div>
      </nav>
    </header>
  );
}
