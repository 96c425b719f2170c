import { type RowModel, tableMemo } from "@tanstack/react-table";
import type { Filter } from "./columns.ts";
import type { Features, Table } from "./useDataTable.ts";

// TanStack's own filtered model gives every row two new dictionaries after each letter of a search, which is slow
// with 10,000 rows on a cheap phone.

export function filteredRowModel<Row extends object>(table: Table<Row>): () => RowModel<Features, Row> {
  return tableMemo({
    feature: "columnFilteringFeature",
    table: table as never,
    fnName: "table.getFilteredRowModel",
    memoDeps: () => [table.getCoreRowModel(), table.atoms.columnFilters.get()],
    fn: () => {
      const all = table.getCoreRowModel();
      const tests = table.atoms.columnFilters.get().flatMap(({ id, value }) => {
        const filter = table.getColumn(id)?.columnDef.meta as Partial<Filter<Row>> | undefined;
        return filter?.test?.(String(value)) ?? [];
      });
      if (tests.length === 0) return all;
      const rows = all.rows.filter(({ original }) => tests.every((passes) => passes(original)));
      return { ...all, rows, flatRows: rows };
    },
  });
}
