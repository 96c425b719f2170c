import type { Remembered } from "./remembered.ts";

/** Has a remembered store follow other tabs, so that a change in a stale tab cannot undo theirs. */
export function shareBetweenTabs<State>({ persist }: Remembered<State>): void {
  addEventListener("storage", ({ key }) => {
    if (key === persist.getOptions().name) void persist.rehydrate();
  });
}
