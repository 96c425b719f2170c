import { create, type Mutate, type StoreApi, type UseBoundStore } from "zustand";
import { persist } from "zustand/middleware";

export type Remembered<State> = UseBoundStore<Mutate<StoreApi<State>, [["zustand/persist", State]]>>;

/** A store of settings that is kept for the next visit, and the way to change it. */
export function remembered<State extends object>(
  key: string,
  initial: State,
): [Remembered<State>, (change: Partial<State>) => void] {
  const name = `weapon-workshop.${key}`;
  const store = create<State>()(persist(() => initial, { name }));

  function set(change: Partial<State>): void {
    try {
      store.setState(change);
    } catch {
      // With storage full, the change still holds for this visit.
    }
  }
  return [store, set];
}
