import { BLANK } from "../model/rulebook.ts";
import { NotLoaded, rulebooks, SYSTEMS, systemOf } from "./registry.ts";

/** Runs `work` again if it meets rules that have to be fetched first. */
export async function whenLoaded<Value>(work: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof NotLoaded)) throw error;
    return error.load().then(work, () => Promise.reject(error));
  }
}

/** Throws `NotLoaded` now, for a screen that would lose its place if it met missing rules later on. */
export function requireAllSystems(): void {
  for (const { id } of [...SYSTEMS, { id: BLANK }]) systemOf(id);
  rulebooks();
}
