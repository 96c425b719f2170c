import type { Design } from "../../model/design.ts";
import { plural, quoted } from "../../model/words.ts";
import { weaponOf } from "../write.ts";
import { csv } from "../writers/csv.ts";
import { findLinks, readLine } from "./chat.ts";
import { type Role, roleOf, SHARED_ROLES, squash } from "./columns.ts";
import { DICE, typesIn } from "./damage.ts";
import { csvRows, type Grid, isForeignHeader, isHeader, type Row } from "./grid.ts";
import { type Cell, type Found, isBlank, type Listing } from "./listing.ts";
import { itemsOf, meaningsOf } from "./properties.ts";
import { marksOf } from "./quantities.ts";
import { type Sections, sections } from "./sections.ts";

/** A column that holds something. It has no `role` if it could not be placed. */
export interface Column {
  header: string;
  /** Its first value. */
  example: string;
  role?: Role;
}

/** What the user says that columns hold, by their headers. */
export type ColumnRoles = Record<string, Role>;

interface Table {
  header?: string[];
  rows: Row[];
}

type Placed = Column & { index: number };

const SAMPLE_ROWS = 50;
const AMOUNTS = new Set<Role | undefined>(["price", "weight", "range", "longRange"]);
const ATTACKS = new Set<Role | undefined>(["damage", "dieSize", "range", "link"]);

/** Splits the rows at each header. The rows above the first have none. */
function tablesOf(all: Iterable<Row>): Table[] {
  const rows = [...all].filter(({ cells }) => cells.some(Boolean));
  const known = rows.map(({ cells }) => isHeader(cells));
  if (!known.includes(true)) known[rows.findIndex((row, at) => isForeignHeader(row.cells, rows[at + 1]?.cells))] = true;
  const tables: Table[] = [{ rows: [] }];
  for (const [index, row] of rows.entries()) {
    if (known[index]) tables.push({ header: row.cells, rows: [] });
    else tables.at(-1)?.rows.push(row);
  }
  return tables;
}

/** "Type" and "Kind" are categories only where they hold words that we know. */
function roleFor(header: string, index: number, values: string[]): Role | undefined {
  const role = roleOf(header) ?? (index === 0 && !header && /\p{L}/u.test(values[0] ?? "") ? "name" : undefined);
  const sample = values.slice(0, SAMPLE_ROWS).map((value) => value.slice(0, 200));
  if (role === "category")
    return sample.some((value) => typesIn(value) ?? itemsOf(value).some(meaningsOf)) ? role : undefined;
  if (role === "link" || !role) return values.some((value) => value.includes("#/w/")) ? "link" : undefined;
  return role;
}

function columnsOf(header: string[], rows: Row[], chosen: ColumnRoles): Placed[] {
  const headers = new Set<string>();
  const columns = header.flatMap((text, index): Placed[] => {
    const values = rows.flatMap(({ cells }) => (isBlank(cells[index] ?? "") ? [] : (cells[index] ?? [])));
    const label = text && !headers.has(text) ? text : `${text} (column ${index + 1})`.trim();
    headers.add(text);
    // An empty column keeps its role, since emptying it may be an edit.
    const role = values.length > 0 ? roleFor(text, index, values) : roleOf(text);
    return [{ header: label, example: values[0] ?? "", index, role }];
  });
  const byUser = columns.filter((column) => Object.hasOwn(chosen, column.header));
  for (const column of byUser) column.role = chosen[column.header];
  // The user's choice comes first, then the leftmost column that holds anything.
  const taken = new Set(byUser.map(({ role }) => role));
  for (const column of columns.filter((other) => other.example && !byUser.includes(other))) {
    if (column.role && taken.has(column.role) && !SHARED_ROLES.has(column.role)) column.role = undefined;
    taken.add(column.role);
  }
  // A program's own key stands in for a name that is left empty: "internal_name" beside "display_name".
  const key = columns.find((column) => !column.role && /^(internalname|slug|key)$/.test(squash(column.header)));
  if (!key) return columns;
  return [...columns.filter((column) => column !== key), { ...key, role: "name" }];
}

/** The row's cells, or undefined if it has more than the header and they cannot be put back together. */
function fitted(cells: string[], header: string[]): string[] | undefined {
  const width = header.findLastIndex(Boolean) + 1;
  const spill = cells.slice(header.length).filter(Boolean);
  if (spill.length === 0) return cells;
  const last = roleOf(header[width - 1] ?? "");
  const tail = cells.slice(width - 1).filter(Boolean);
  const isList = (last === "properties" || last === "notes") && !/^\d/.test(tail[0] ?? "");
  return isList ? [...cells.slice(0, width - 1), tail.join(", ")] : undefined;
}

const ownRoles = new Map<string, Role>();

function asWritten(design: Design): Listing {
  const [header = [], row = []] = csvRows(csv.write([weaponOf(design)], "imperial"));
  const cells = header.map((name, index): Cell => {
    if (!ownRoles.has(name)) ownRoles.set(name, roleOf(name) ?? "ignore");
    return { role: ownRoles.get(name) ?? "ignore", header: name, text: row[index] ?? "" };
  });
  return { where: "", cells };
}

function* readRows(header: string[], rows: Row[], columns: Placed[], context: Context): Generator<Found> {
  const { separator, section, label } = context;
  const amounts = columns.filter(({ role }) => AMOUNTS.has(role));
  const texts = rows.flatMap(({ cells }) => amounts.map(({ index }) => cells[index]?.slice(0, 60) ?? ""));
  const marks = marksOf(texts, separator);
  const linked = columns.some(({ role }) => role === "link");
  const placed = columns.flatMap(({ role, index, header }) =>
    role && role !== "ignore" ? { role, index, header } : [],
  );

  for (const { number, cells: written, unclosed } of rows) {
    const where = `${label} ${number}`;
    const filled = written.filter(Boolean);
    const line = written.join(separator);
    const fit = fitted(written, header);
    const isLoose =
      filled.length === 1
        ? (written[0] && DICE.test(line)) || findLinks(line).length > 0
        : !linked && !DICE.test(line) && findLinks(line).length > 0;
    if (isLoose) yield* readLine(line, where, section);
    else if (filled.length === 1 && !DICE.test(line)) {
      if (!section.enter(filled[0] ?? ""))
        yield `${where}: ${quoted(filled[0] ?? "")} has no stats, so it was left out.`;
    } else if (unclosed) yield `${where} was left out: it has a quotation mark that is never closed.`;
    else if (!fit)
      yield `${where} (${quoted(filled[0] ?? "")}) was left out: it has ${written.length} cells and the header has ${header.length}. Put quotation marks round any cell that holds ${quoted(separator)}.`;
    else {
      const cells = placed.map(({ role, index, header }): Cell => ({ role, header, text: fit[index] ?? "" }));
      yield { where, cells, marks, section: section.current(), asWritten };
    }
  }
}

interface Context {
  separator: string;
  label: string;
  section: Sections;
}

export interface TableOptions extends Partial<Pick<Context, "label">> {
  chosen?: ColumnRoles;
  /** Is filled with the columns that were found. */
  columns?: Map<string, Column>;
}

export function* readTable({ rows: all, separator }: Grid, options: TableOptions = {}): Generator<Found> {
  const { chosen = {}, columns: seen = new Map(), label = "Row" } = options;
  const section = sections();
  for (const { header, rows } of tablesOf(all)) {
    if (!header) {
      for (const { number, cells } of rows) yield* readLine(cells.join(separator), `${label} ${number}`, section);
      continue;
    }
    if (roleOf(header[0] ?? "") === "name" && meaningsOf(header[0] ?? "")) section.enter(header[0] ?? "");
    const columns = columnsOf(header, rows, chosen);
    for (const { index, ...column } of columns) {
      if (!column.example || seen.has(column.header)) continue;
      seen.set(column.header, column);
      if (!column.role) yield `The column ${quoted(column.header)} could not be placed, so it was left out.`;
    }
    if (rows.length > 0 && !columns.some(({ role }) => ATTACKS.has(role)))
      yield `No column was recognised as the damage, so ${plural(rows.length, "row")} could not be read.`;
    else yield* readRows(header, rows, columns, { separator, section, label });
  }
}
