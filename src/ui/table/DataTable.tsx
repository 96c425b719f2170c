import { type ReactNode, type RefCallback, useMemo, useState, useSyncExternalStore } from "react";
import { CardView } from "./CardView.tsx";
import { Checkbox } from "./Checkbox.tsx";
import type { Column, Sort } from "./columns.ts";
import { useOrder } from "./order.ts";
import { TableView } from "./TableView.tsx";

interface Selection<Row> {
  ids: ReadonlySet<string>;
  onChange: (ids: ReadonlySet<string>) => void;
  /** Names a row's tick box. */
  nameOf: (row: Row) => string;
}

/** Keep `rows`, `columns` and `filter` the same between renders, or every row is sorted or filtered again. */
interface Props<Row> {
  label: string;
  rows: readonly Row[];
  /** More rows are on their way. */
  growing?: boolean;
  /** Applied after sorting, so that typing a search sorts nothing again. */
  filter?: (row: Row) => boolean;
  columns: readonly Column<Row>[];
  rowId: (row: Row) => string;
  /** What a phone shows in place of a row. */
  card: (row: Row) => ReactNode;
  /** Without one, the rows start in the order given. */
  initialSort?: Sort;
  onSort?: (sort: Sort) => void;
  selection?: Selection<Row>;
  /** A line over the rows, given how many pass the filter. Screen readers hear it change. */
  caption?: (shown: number) => string;
  /** Shown when no row is left. */
  empty?: ReactNode;
}

/** What the table and the cards both draw from. */
export interface View<Row> extends Pick<Props<Row>, "label" | "rows" | "columns" | "rowId"> {
  sort?: Sort;
  onSort: (sort: Sort) => void;
  selected?: ReadonlySet<string>;
  tickAll?: ReactNode;
  tick?: (row: Row) => ReactNode;
}

/** One row, or one card. */
export interface LineProps<Row> extends Pick<View<Row>, "tick"> {
  row: Row;
  index: number;
  slot?: number;
  selected?: boolean;
  measure: RefCallback<HTMLElement>;
}

const CARDS_BELOW_REM = 48;
/** The page's widest, and its margins. */
const PAGE_REM = { most: 80, margins: 4 };
const TICK_REM = 2.75;

function onResize(notify: () => void): () => void {
  addEventListener("resize", notify);
  return () => removeEventListener("resize", notify);
}

function useWindowHolds(rem: number): boolean {
  const query = useMemo(() => matchMedia(`(min-width: ${rem}rem)`), [rem]);
  return useSyncExternalStore(onResize, () => query.matches);
}

function ticks<Row>(
  { ids, onChange, nameOf }: Selection<Row>,
  rows: readonly Row[],
  rowId: (row: Row) => string,
): Partial<View<Row>> {
  function set(changed: readonly Row[], checked: boolean): void {
    const next = new Set(ids);
    for (const row of changed) next[checked ? "add" : "delete"](rowId(row));
    onChange(next);
  }
  const isTicked = (row: Row): boolean => ids.has(rowId(row));
  const all = rows.every(isTicked);
  const mixed = !all && ids.size > 0 && rows.some(isTicked);
  return {
    selected: ids,
    tickAll: <Checkbox label="Select all" checked={all} mixed={mixed} onChange={(on) => set(rows, on)} />,
    tick: (row) => (
      <Checkbox label={`Select ${nameOf(row)}`} checked={isTicked(row)} onChange={(on) => set([row], on)} />
    ),
  };
}

/** A sortable table of any length that scrolls with the page, and a list of cards on a phone. */
export function DataTable<Row extends object>(props: Props<Row>): ReactNode {
  const { label, rows, filter, columns, rowId, card, selection, caption, empty } = props;
  const [sort, setSort] = useState(props.initialSort);
  const ordered = useOrder(rows, columns, sort, props.growing);
  const shown = useMemo(() => (filter ? ordered.filter(filter) : ordered), [ordered, filter]);

  const width = columns.reduce((total, column) => total + column.width, selection ? TICK_REM : 0);
  const wide = useWindowHolds(CARDS_BELOW_REM);
  const fits = useWindowHolds(width + PAGE_REM.margins) && width + PAGE_REM.margins <= PAGE_REM.most;

  function onSort(next: Sort): void {
    setSort(next);
    props.onSort?.(next);
  }
  const view = { label, rows: shown, columns, rowId, sort, onSort, ...(selection && ticks(selection, shown, rowId)) };
  const list = wide ? <TableView {...view} width={width} fits={fits} /> : <CardView {...view} card={card} />;
  return (
    <div className="grid grid-cols-1 gap-1.5">
      {caption && (
        <p aria-live="polite" className="text-sm text-muted">
          {caption(shown.length)}
        </p>
      )}
      {shown.length > 0 ? list : empty}
    </div>
  );
}
