import { create } from "zustand";
import { persist } from "zustand/middleware";

/** The columns that the user has chosen for the armory's table. */
export const useColumnChoice = create<{ ids: string[] }>()(
  persist(() => ({ ids: ["system", "damage", "traits", "price", "legal", "savedAt"] }), {
    name: "weapon-workshop.columns",
  }),
);

export function chooseColumns(ids: string[]): void {
  try {
    useColumnChoice.setState({ ids });
  } catch {
    // With storage full, the choice still holds for this visit.
  }
}
