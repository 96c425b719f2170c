import type { ReactNode } from "react";
import { BUILDER, useRoute } from "../state/route.ts";
import { SCREENS } from "./screens.tsx";

export function NavLink({ screen, className }: { screen: string; className: string }): ReactNode {
  const current = useRoute((route) => route.screen === screen);
  const target = SCREENS.get(screen);
  return (
    <a
      href={screen === BUILDER ? "#/" : `#/${screen}`}
      aria-current={current ? "page" : undefined}
      onPointerEnter={target?.Screen.prepare}
      onClick={(event) => event.currentTarget.closest<HTMLElement>("[popover]")?.hidePopover()}
      className={`flex min-h-11 items-center px-3 font-medium hover:text-accent ${className}`}
    >
      {target?.title ?? "Build"}
    </a>
  );
}
