import { type RowModel, tableMemo } from "@tanstack/react-table";
import type { Column } from "./columns.ts";
import { ordered } from "./order.ts";
import type { Features, Table, TableRow } from "./useDataTable.ts";

// TanStack's own sorted model sorts again after every letter of a search, and one sort of 10,000 rows can take it
// over 200 ms on a slow phone. This one sorts all the rows once for each column, and filters afterwards.

type SortBy<Row> = NonNullable<Column<Row>["sortBy"]>;
type Orders<Row extends object> = Record<"asc" | "desc", TableRow<Row>[]>;

const known = new WeakMap<object, WeakMap<object, unknown>>();

export function ordersOf<Row extends object>(table: Table<Row>, sortBy: SortBy<Row>): Orders<Row> {
  const { rows } = table.getCoreRowModel();
  const byColumn = known.get(rows) ?? new WeakMap();
  known.set(rows, byColumn);
  if (!byColumn.has(sortBy))
    byColumn.set(
      sortBy,
      ordered(rows, ({ original }) => sortBy(original)),
    );
  return byColumn.get(sortBy) as Orders<Row>;
}

export function orderedRowModel<Row extends object>(table: Table<Row>): () => RowModel<Features, Row> {
  let last: { key: string; rows: TableRow<Row>[] } | undefined;

  function inOrder(): TableRow<Row>[] {
    const { rows, rowsById } = table.getCoreRowModel();
    const [sort] = table.atoms.sorting.get();
    const column = sort && (table.getColumn(sort.id)?.columnDef.meta as Column<Row> | undefined);
    const key = JSON.stringify(sort);
    const held = column?.editedInPlace && last?.key === key && last.rows.map(({ id }) => rowsById[id]);
    if (held && held.length === rows.length && held.every((row) => row !== undefined)) return held;
    last = { key, rows: column?.sortBy ? ordersOf(table, column.sortBy)[sort?.desc ? "desc" : "asc"] : rows };
    return last.rows;
  }

  return tableMemo({
    feature: "rowSortingFeature",
    table: table as never,
    fnName: "table.getSortedRowModel",
    memoDeps: () => [table.atoms.sorting.get(), table.getFilteredRowModel(), table.options.columns],
    fn: () => {
      const filtered = table.getFilteredRowModel();
      const all = inOrder();
      const passed = filtered.rows.length < all.length && new Set(filtered.rows);
      const rows = passed ? all.filter((row) => passed.has(row)) : all;
      return { ...filtered, rows, flatRows: rows };
    },
  });
}
