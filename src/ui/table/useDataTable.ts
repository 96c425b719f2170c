import {
  type ColumnDef,
  type ColumnFiltersState,
  type ColumnVisibilityState,
  columnFilteringFeature,
  columnVisibilityFeature,
  functionalUpdate,
  type Row as ModelRow,
  type RowSelectionState,
  rowSelectionFeature,
  rowSortingFeature,
  type SortingState,
  type Table as TableModel,
  tableFeatures,
  type Updater,
  useTable,
} from "@tanstack/react-table";
import { useEffect, useMemo } from "react";
import type { Column, Filter } from "./columns.ts";
import { filteredRowModel } from "./filteredRowModel.ts";
import { orderedRowModel, ordersOf } from "./orderedRowModel.ts";

const FEATURES = { columnFilteringFeature, columnVisibilityFeature, rowSelectionFeature, rowSortingFeature };

export const features: Features = Object.assign(tableFeatures(FEATURES), {
  filteredRowModel,
  sortedRowModel: orderedRowModel,
});

export type Features = typeof FEATURES;
export type Table<Row extends object> = TableModel<Features, Row>;
export type TableRow<Row extends object> = ModelRow<Features, Row>;

/** A part of the table's state that is kept elsewhere, such as in the address. The table keeps the rest. */
export type Kept<State> = readonly [State, (state: State) => void];

/** Keep `rows`, `columns`, `filters` and each state the same between renders, or all is sorted or filtered again. */
interface Options<Row> {
  rows: readonly Row[];
  /** More rows are on their way. */
  growing?: boolean;
  columns: readonly Column<Row>[];
  filters?: readonly Filter<Row>[];
  sorting?: Kept<SortingState>;
  columnFilters?: Kept<ColumnFiltersState>;
  columnVisibility?: Kept<ColumnVisibilityState>;
  rowSelection?: Kept<RowSelectionState>;
}

/** New rows get this long to be painted. */
const PAINT_MS = 50;

export function definitionsOf<Row extends object>(
  columns: readonly Column<Row>[],
  filters: readonly Filter<Row>[] = [],
): ColumnDef<Features, Row>[] {
  return [
    ...columns.map((column) => ({
      id: column.id,
      accessorFn: (row: Row) => column.sortBy?.(row),
      enableSorting: column.sortBy !== undefined,
      enableHiding: !column.fixed,
      sortDescFirst: column.numeric ?? false,
      meta: column,
    })),
    // `filteredRowModel` does the testing. With no `filterFn`, the table would read every row to guess one.
    ...filters.map((filter) => ({ id: filter.id, enableHiding: false, meta: filter, filterFn: () => true })),
  ];
}

export function columnOf<Row>({ columnDef }: { columnDef: { meta?: unknown } }): Column<Row> {
  return columnDef.meta as Column<Row>;
}

const drawn = new WeakMap<object, unknown>();

/** The columns to draw, in order. It is the same list while they stay the same, so that no row is drawn again. */
export function shownColumns<Row extends object>(table: Table<Row>): Column<Row>[] {
  const visible = table.getVisibleLeafColumns();
  if (!drawn.has(visible))
    drawn.set(
      visible,
      visible.map(columnOf<Row>).filter((column) => "cell" in column),
    );
  return drawn.get(visible) as Column<Row>[];
}

function setterOf<State>([state, set]: Kept<State>): (update: Updater<State>) => void {
  return (update) => set(functionalUpdate(update, state));
}

/** The one state of a list: its columns, order, filters and selection. A table and a grid of cards both draw from it. */
export function useDataTable<Row extends { id: string }>(options: Options<Row>): Table<Row> {
  const { rows, growing, columns, filters, sorting, columnFilters, columnVisibility, rowSelection } = options;
  const kept = Object.entries({ sorting, columnFilters, columnVisibility, rowSelection });
  const table = useTable<Features, Row>({
    features,
    data: rows,
    columns: useMemo(() => definitionsOf(columns, filters), [columns, filters]),
    getRowId: ({ id }) => id,
    enableMultiSort: false,
    enableSortingRemoval: false,
    state: Object.fromEntries(kept.flatMap(([name, slice]) => (slice ? [[name, slice[0]]] : []))),
    ...(sorting && { onSortingChange: setterOf(sorting) }),
    ...(columnFilters && { onColumnFiltersChange: setterOf(columnFilters) }),
    ...(columnVisibility && { onColumnVisibilityChange: setterOf(columnVisibility) }),
    ...(rowSelection && { onRowSelectionChange: setterOf(rowSelection) }),
  });

  // The first column holds the names and takes longest, so it is sorted in advance.
  const byName = growing ? undefined : columns[0]?.sortBy;
  useEffect(() => {
    const timer = byName && setTimeout(() => ordersOf(table, byName), PAINT_MS);
    return () => clearTimeout(timer);
  }, [table, byName]);
  return table;
}
