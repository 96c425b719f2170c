import { useRef } from "react";

/**
 * A React key for each row's id. A row keeps its key while it is drawn, and a new row takes the key of one that has gone,
 * since refilling elements is much quicker than making them. The key of the row with the focus is never passed on.
 */
export function useSlots(ids: readonly string[]): Map<string, number> {
  const last = useRef({ slots: new Map<string, number>(), made: 0 });
  const { slots } = last.current;
  const focused = document.activeElement?.closest<HTMLElement>("[data-slot]")?.dataset.slot;
  const free = [...slots].filter(([id, slot]) => !ids.includes(id) && String(slot) !== focused).map(([, slot]) => slot);
  last.current.slots = new Map(ids.map((id) => [id, slots.get(id) ?? free.shift() ?? last.current.made++]));
  return last.current.slots;
}
