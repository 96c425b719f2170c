import { defaultRangeExtractor, useWindowVirtualizer } from "@tanstack/react-virtual";
import { type FocusEvent, type RefCallback, useLayoutEffect, useRef, useState } from "react";
import { useSlots } from "./useSlots.ts";

interface WindowRows<Row> {
  /** The rows to draw, each with its React key and the height of the undrawn ones before it. */
  places: { row: Row; index: number; slot?: number; gap: number }[];
  /** The height of the undrawn rows at the end. */
  rest: number;
  /** For the element that holds the rows. */
  list: { ref: RefCallback<HTMLElement>; onFocus: (event: FocusEvent) => void };
  /** For each row, which also needs `data-index` and `data-slot`. */
  measure: RefCallback<HTMLElement>;
}

/** Until it is measured. Starting from 0 would draw a screenful of rows that no one sees. */
const USUAL_TOP_PX = 300;

/** Which rows of a long list are in the window. The row that has the focus is always drawn. */
export function useWindowRows<Row>(
  rows: readonly Row[],
  rowId: (row: Row) => string,
  rowHeight: number,
): WindowRows<Row> {
  const count = rows.length;
  const element = useRef<HTMLElement>(null);
  const [top, setTop] = useState(USUAL_TOP_PX);
  const [focused, setFocused] = useState<number[]>([]);

  // Notices and filters come and go above the list, which moves it.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setTop((element.current?.getBoundingClientRect().top ?? 0) + scrollY));
    observer.observe(document.body);
    return () => observer.disconnect();
  }, []);

  const virtualizer = useWindowVirtualizer({
    count,
    estimateSize: () => rowHeight,
    overscan: 2,
    scrollMargin: top,
    useFlushSync: false,
    rangeExtractor: (range) =>
      [...new Set([...defaultRangeExtractor(range), ...focused])]
        .filter((index) => index < count)
        .sort((a, b) => a - b),
  });

  let end = top;
  const items = virtualizer.getVirtualItems();
  const slots = useSlots(items.map(({ index }) => rowId(rows[index] as Row)));
  const places = items.map(({ index, start, size }) => {
    const row = rows[index] as Row;
    const gap = start - end;
    end = start + size;
    return { row, index, slot: slots.get(rowId(row)), gap };
  });
  return {
    places,
    rest: virtualizer.getTotalSize() - (end - top),
    list: {
      ref: (list) => {
        element.current = list;
      },
      onFocus: ({ target }) => setFocused([Number(target.closest<HTMLElement>("[data-index]")?.dataset.index ?? 0)]),
    },
    measure: virtualizer.measureElement,
  };
}
