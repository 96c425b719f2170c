import type { ReactNode } from "react";

/** One definition gives a column's heading, cells and order. */
export interface Column<Row> {
  id: string;
  header: string;
  /** For a column of buttons: only screen readers get the heading. */
  hideHeader?: boolean;
  /** In rem. It is the least width of a column that may `grow`. */
  width: number;
  grow?: boolean;
  /** Set right, and sorted with the largest first. */
  numeric?: boolean;
  cell: (row: Row) => ReactNode;
  /** Rows with no value come last, whichever the direction. */
  sortBy?: (row: Row) => string | number | undefined;
}

export interface Sort {
  id: string;
  desc: boolean;
}

/** Text in dictionary order when compared with `<`, "Axe 9" before "axe 10". A collator is ten times slower. */
function textKey(text: string): string {
  const lower = text.toLowerCase();
  if (!/[^ a-z'-]/.test(lower)) return lower;
  return lower
    .normalize("NFD")
    .replace(/[\u0300-\u036f]|(\d+)/g, (_, digits?: string) => digits?.padStart(12, "0") ?? "");
}

/** Works out each row's key once. Equal rows keep their order. */
export function sorted<Row>(rows: readonly Row[], sortBy: Column<Row>["sortBy"], desc: boolean): readonly Row[] {
  if (!sortBy) return rows;
  const keyed: { row: Row; key: string | number }[] = [];
  const last: Row[] = [];
  for (const row of rows) {
    const value = sortBy(row);
    if (value === undefined || value === "") last.push(row);
    else keyed.push({ row, key: typeof value === "string" ? textKey(value) : value });
  }
  const sign = desc ? -1 : 1;
  keyed.sort((a, b) => (a.key < b.key ? -sign : a.key === b.key ? 0 : sign));
  return keyed.map(({ row }) => row).concat(last);
}
