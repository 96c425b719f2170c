import Papa from "papaparse";
import { roleOf } from "./columns.ts";
import { DICE } from "./damage.ts";
import { fromHtml, fromMarkdown } from "./markup.ts";

export interface Row {
  /** As a spreadsheet counts them. */
  number: number;
  cells: string[];
  /** A quotation mark opens in it and never closes. */
  unclosed?: boolean;
}

export interface Grid {
  rows: Iterable<Row>;
  separator: string;
}

const SEPARATORS = ["\t", ";", ",", "|"];
/** How far into the text the header is looked for. */
const HEAD = { characters: 100_000, rows: 500 };
export const MOST_COLUMNS = 200;

/** Whether these cells name columns that we know, of which one is the name or the damage. */
export function isHeader(cells: string[]): boolean {
  if (cells.length < 2 || cells.length > MOST_COLUMNS) return false;
  if (cells.some((cell) => /^\d+( |$)/.test(cell) || DICE.test(cell))) return false;
  const roles = new Set(cells.map(roleOf).filter((role) => role && role !== "flag"));
  return roles.size >= 2 && (roles.has("name") || roles.has("damage"));
}

/** A header in words that we do not know: no digits, and as many cells as the row of dice beneath it. */
export function isForeignHeader(cells: string[], next: string[] = []): boolean {
  const named = cells.filter(Boolean);
  const fits = cells.length === next.length && named.length >= 3 && cells.length <= MOST_COLUMNS;
  return fits && named.every((cell) => /^\D{1,30}$/.test(cell)) && next.some((cell) => DICE.test(cell));
}

/** Undoes the apostrophe that keeps a spreadsheet from running a cell as a formula. */
function cleaned(cell: string): string {
  return cell.replace(/^'(?=\s*[=+\-@＝＋－＠]|[\t\n])|(?<=;)'(?=[=+\-@])/g, "").trim();
}

function* separatedRows(text: string, delimiter: string): Generator<Row> {
  // People type a space after the separator, where the CSV rules allow none before a quotation mark.
  const tight = text.replace(new RegExp(`([${delimiter}]) +(?=")|("[^"]*")`, "g"), "$1$2");
  const config = { delimiter, newline: "\n" } as const;
  const rows: Omit<Row, "number">[] = [];
  let start = 0;
  Papa.parse<string[]>(tight, {
    ...config,
    step({ data, errors, meta }) {
      if (errors.length === 0) rows.push({ cells: data });
      // A stray quotation mark swallows the rows after it, so those are read one at a time.
      else
        for (const line of tight.slice(start, meta.cursor).replace(/\n$/, "").split("\n")) {
          const alone = Papa.parse<string[]>(line, config);
          const unclosed = alone.errors.length > 0 && line.split('"').length % 2 === 0;
          rows.push({ cells: alone.errors.length > 0 ? line.split(delimiter) : (alone.data[0] ?? []), unclosed });
        }
      start = meta.cursor;
    },
  });
  for (const [index, row] of rows.entries()) yield { ...row, number: index + 1, cells: row.cells.map(cleaned) };
}

/** The cells of a CSV file that we have just written. */
export function csvRows(text: string): string[][] {
  return Papa.parse<string[]>(text.replace(/\r\n?/g, "\n"), { delimiter: ",", newline: "\n" }).data.map((cells) =>
    cells.map(cleaned),
  );
}

const MARKDOWN_RULE = /^[ |:]*-[-:| ]*$/;

function* markdownRows(text: string): Generator<Row> {
  for (const [index, line] of text.split("\n").entries()) {
    if (MARKDOWN_RULE.test(line) || /^(\{\{|\}\}|```|\\page|\\column|:+$)/.test(line)) continue;
    const cells = line.trim().replace(/^\||(?<!\\)\|$/g, "");
    yield { number: index + 1, cells: cells.split(/(?<!\\)\|/).map(fromMarkdown) };
  }
}

export function htmlGrid(html: string): Grid {
  const [, ...rows] = html.replace(/<sup>[^<]*<\/sup>/gi, "").split(/<tr\b[^<>]*>/i);
  const cellsOf = (row: string): string[] => row.split(/<t[dh]\b[^<>]*>/i).slice(1);
  return { separator: "", rows: rows.map((row, index) => ({ number: index + 1, cells: cellsOf(row).map(fromHtml) })) };
}

function rowsOf(text: string, separator: string): Iterable<Row> {
  const markdown = separator === "|" && /^ {0,3}\||^[ :]{0,3}-{2,200}[ :]{0,3}\|/m.test(text.slice(0, HEAD.characters));
  return markdown ? markdownRows(text) : separatedRows(text, separator);
}

/** The text as rows of cells, split by whichever separator gives it a header. */
export function gridOf(text: string): Grid | undefined {
  const head = text.slice(0, HEAD.characters).split("\n", HEAD.rows).join("\n");
  if (/<table\b/i.test(head) && /<tr\b/i.test(head)) return htmlGrid(text);
  const tries = SEPARATORS.map((separator) => {
    const rows = [...rowsOf(head, separator)].map(({ cells }) => cells).filter((cells) => cells.some(Boolean));
    const known = rows.find(isHeader)?.filter(roleOf).length;
    const foreign = rows.some((cells, index) => isForeignHeader(cells, rows[index + 1]));
    return { separator, score: known ?? Number(foreign) };
  });
  const best = tries.reduce((a, b) => (b.score > a.score ? b : a));
  return best.score > 0 ? { separator: best.separator, rows: rowsOf(text, best.separator) } : undefined;
}
