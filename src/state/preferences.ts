import { useCallback } from "react";
import { inUnits, type Units } from "../engine/model/units.ts";
import { remembered } from "./remembered.ts";

interface Preferences {
  units: Units;
  theme: "system" | "light" | "dark";

  /** The tool open under the card, if any. */
  tool: string;
  /** The rules that the user audits under, by system. As stored, so whatever reads them must check them. */
  houseRules: Record<string, unknown>;
}

export const [usePreferences, prefer] = remembered<Preferences>("preferences", {
  units: "imperial",
  theme: "system",
  tool: "",
  houseRules: {},
});

/** Puts the engine's text in the user's units. Never pass it the user's own text. */
export function useUnits(): (text: string) => string {
  const units = usePreferences((preferences) => preferences.units);
  return useCallback((text) => inUnits(text, units), [units]);
}
