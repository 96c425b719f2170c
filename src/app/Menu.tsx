import type { ReactNode } from "react";
import { prefer, usePreferences } from "../state/preferences.ts";
import { Segmented } from "../ui/Segmented.tsx";
import { NavLink } from "./NavLink.tsx";

const SCREENS = ["audit", "shop", "import", "rules", "credits"];

export default function Menu(): ReactNode {
  const { units, theme } = usePreferences();
  return (
    <>
      {SCREENS.map((screen) => (
        <NavLink
          key={screen}
          screen={screen}
          className="rounded-lg aria-[current]:bg-tint aria-[current]:text-accent"
        />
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
    </>
  );
}
