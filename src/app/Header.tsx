import { type ReactNode, useState } from "react";
import { Picture } from "../features/card/Picture.tsx";
import { BUILDER } from "../state/route.ts";
import { Icon } from "../ui/Icon.tsx";
import { onDemand } from "../ui/onDemand.tsx";
import { NavLink } from "./NavLink.tsx";

const Menu = onDemand(() => import("./Menu.tsx"));

const TABS = [BUILDER, "armory", "explore", "compare"];

export function Header(): ReactNode {
  const [opened, setOpened] = useState(false);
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
        <div id="more" popover="auto" className="sheet min-h-96 w-80 p-2" onToggle={() => setOpened(true)}>
          {opened && <Menu />}
        </div>
      </nav>
    </header>
  );
}
