import { useCallback } from "react";
import { create } from "zustand";
import { persist } from "zustand/middleware";
import { inUnits, type Units } from "../engine/model/units.ts";

interface Preferences {
  units: Units;
  theme: "system" | "light" | "dark";
  /** The tool open under the card, if any. */
  tool: string;
  /** The rules that the user audits under, by system. As stored, so whatever reads them must check them. */
  houseRules: Record<string, unknown>;
}

export const usePreferences = create<Preferences>()(
  persist((): Preferences => ({ units: "imperial", theme: "system", tool: "", houseRules: {} }), {
    name: "weapon-workshop.preferences",
  }),
);

export function prefer(change: Partial<Preferences>): void {
  try {
    usePreferences.setState(change);
  } catch {
    // With storage full, the change still holds for this visit.
  }
}

/** Puts the engine's text in the user's units. Never pass it the user's own text. */
export function useUnits(): (text: string) => string {
  const units = usePreferences((preferences) => preferences.units);
  return useCallback((text) => inUnits(text, units), [units]);
}
