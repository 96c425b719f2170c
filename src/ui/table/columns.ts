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
  /** Its elements are reused for other rows, so what it shows must follow from `row`. */
  cell: (row: Row) => ReactNode;
  /** Rows with no value come last, whichever the direction. */
  sortBy?: (row: Row) => string | number | undefined;
}

export interface Sort {
  id: string;
  desc: boolean;
}
