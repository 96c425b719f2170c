import { create } from "zustand";
import type { ColumnRoles } from "../../engine/formats/readers/placing.ts";

interface Input {
  text: string;
  /** The file that the text came from. */
  source?: string;
  columns: ColumnRoles;
}

/** Outlives the screen, so that Back from the builder returns to the same preview. */
export const useKeptInput = create<Input>()(() => ({ text: "", columns: {} }));

/** The user's choice of columns lasts while they edit a text, and not into another file. */
export function keepText(text: string, source?: string): void {
  useKeptInput.setState({ text, source, ...((source || !text) && { columns: {} }) });
}
