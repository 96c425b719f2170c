import type { Collection } from "../model/collection.ts";
import type { Design } from "../model/design.ts";
import { quoted } from "../model/words.ts";
import { readBackup } from "./backup.ts";
import { FILE_LIMIT, fileTooLarge, WEAPON_LIMIT } from "./limits.ts";
import { fromLink } from "./link.ts";
import { findLinks, readChat, readLinks } from "./readers/chat.ts";
import { ROLE_LABELS } from "./readers/columns.ts";
import { freeEntryOf, isWeapon } from "./readers/entry.ts";
import { gridOf, regularGrid } from "./readers/grid.ts";
import { parseJson, readJson } from "./readers/json.ts";
import { reconcile } from "./readers/linked.ts";
import { checkCount, type Found, isBlank, type Listing, Refusal, textOf, type Weapon } from "./readers/listing.ts";
import type { Column, ColumnRoles } from "./readers/placing.ts";
import { readTable } from "./readers/table.ts";

export interface ReadOptions {
  /** What a table's columns hold, by their headers, where we cannot tell or are wrong. */
  columns?: ColumnRoles;
}

export interface ReadResult {
  designs: Design[];
  /** All that was left out, set aside or open to doubt, each with its row. */
  problems: string[];
  /** For a table: the columns that hold anything, and what each was read as. */
  columns?: Column[];
  /** For a backup: one for each design. */
  ids?: string[];
  collections?: Collection[];
}

export const NOT_UTF8 =
  "This is not UTF-8 text, so some of its characters cannot be read. Save it again as UTF-8 (in a spreadsheet: Save As, then “CSV UTF-8”), or copy its cells and paste them here.";
const NO_WEAPON = "No weapon was found.";
const HINT =
  "Give a weapon's link, a line such as “Longsword 15 gp 1d8 slashing”, a table with Name and Damage columns, or a Foundry, 5etools or backup file.";

/** What bytes in another encoding turn into, and what UTF-8's "×" and "–" turn into in another encoding. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: UTF-16 read as UTF-8 is full of them
const GARBLED = /[\ufffd\u0000]|Ã[\u0080-¿—–]|â€|^ï»¿/;

/** Byte-order marks and code fences. */
const WRAPPING = /^\ufeff|^```\w*$/gm;
/** Each may unpack to 2 MB. */
const MOST_COLLECTIONS = 200;
/** A spreadsheet may save all of its million empty rows. */
const MOST_LINES = 2_000_000;

function refusal(reason: string): ReadResult {
  return { designs: [], problems: [reason] };
}

function weaponIn(listing: Listing): Weapon | undefined {
  const [cell = ""] = textOf(listing, "link");
  const read = isBlank(cell) ? undefined : fromLink(findLinks(cell)[0] ?? "");
  if (read?.ok) return reconcile(listing, { design: read.design, problems: read.notices });
  const weapon = freeEntryOf(listing);
  if (read) weapon.problems.push(`Its link was not used. ${read.reason}`);
  if (!weapon.design.name && listing.cells.some(({ role }) => role === "name")) weapon.problems.push("It has no name.");
  return isWeapon(weapon) ? weapon : undefined;
}

/** All that a reader finds, counted before any is worked out so that too much is refused quickly. */
function counted(source: Iterable<Found>): Found[] {
  const all: Found[] = [];
  let weapons = 0;
  for (const found of source) {
    all.push(found);
    if (typeof found !== "string") checkCount(++weapons);
    if (all.length - weapons > WEAPON_LIMIT)
      throw new Refusal("More than 50,000 parts of this are not weapons, so it was not opened.");
  }
  return all;
}

function gather(source: Iterable<Found>): ReadResult {
  const designs: Design[] = [];
  const problems = new Set<string>();
  for (const found of counted(source)) {
    if (typeof found === "string") {
      problems.add(found);
      continue;
    }
    const weapon = "cells" in found ? weaponIn(found) : found;
    const name = weapon?.design.name ?? ("cells" in found ? textOf(found, "name")[0] : undefined);
    const where = name ? `${found.where} (${quoted(name)})` : found.where;
    if (weapon) designs.push(weapon.design);
    else
      problems.add(
        `${where} was left out: it has no damage, range or weapon property, like ammunition or an enchantment.`,
      );
    for (const problem of weapon?.problems ?? []) problems.add(`${where}: ${problem}`);
  }
  if (designs.length === 0) problems.add(problems.size > 0 ? NO_WEAPON : `${NO_WEAPON} ${HINT}`);
  return { designs, problems: [...problems] };
}

function backupIn(json: unknown): ReadResult | undefined {
  try {
    const backup = readBackup(json);
    const isEmpty = backup?.designs.length === 0 && backup.problems.length === 0;
    return isEmpty ? { ...backup, problems: [NO_WEAPON] } : backup;
  } catch {
    return refusal("This backup is damaged: its records are nested too deeply.");
  }
}

function readText(text: string, chosen?: ColumnRoles): ReadResult {
  const parsed = parseJson(text);
  const backup = parsed && "json" in parsed && backupIn(parsed.json);
  if (backup) return backup;
  if (text.split(/#\/c\//i, MOST_COLLECTIONS + 2).length > MOST_COLLECTIONS + 1)
    return refusal(`This holds more than ${MOST_COLLECTIONS} collection links, so it was not opened.`);
  if (!parsed && text.split("\n", MOST_LINES + 1).length > MOST_LINES)
    return refusal("This has more than two million lines, so it was not opened.");
  const grid = parsed ? undefined : gridOf(text);
  if (GARBLED.test(text)) {
    // Links are plain ASCII, so one broken character in a chat log does not spoil them.
    const links = parsed || grid ? [] : findLinks(text);
    const { designs, problems } = links.length > 0 ? gather(readLinks(links, "A link")) : { designs: [], problems: [] };
    return { designs, problems: [NOT_UTF8, ...problems] };
  }
  if (parsed && "reason" in parsed) return refusal(parsed.reason);

  const columns = new Map<string, Column>();
  const table = { chosen, columns };
  const found = gather(parsed ? readJson(parsed.json, table) : grid ? readTable(grid, table) : readChat(text));
  const unmapped = parsed || grid || found.designs.length > 0 ? undefined : regularGrid(text);
  const read = unmapped ? gather(readTable(unmapped, table)) : found;
  return columns.size > 0 ? { ...read, columns: [...columns.values()] } : read;
}

/** Reads links, stat lines, tables, other programs' files or a backup. What it cannot read, it names in `problems`. */
export function readWeapons(text: string, options?: ReadOptions): ReadResult {
  if (typeof text !== "string") return refusal("readWeapons takes text. Decode a file as UTF-8 first.");
  const unknown = Object.values(options?.columns ?? {}).find((role) => !Object.hasOwn(ROLE_LABELS, role));
  if (unknown)
    return refusal(
      `A column cannot hold ${quoted(String(unknown))}. Use one of: ${Object.keys(ROLE_LABELS).join(", ")}.`,
    );
  // A character takes one to three bytes, so most texts need no counting.
  const isClose = text.length <= FILE_LIMIT && text.length * 3 > FILE_LIMIT;
  const tooLarge = fileTooLarge(isClose ? new TextEncoder().encode(text).length : text.length);
  if (tooLarge) return refusal(tooLarge);
  try {
    return readText(text.replace(/\r\n?/g, "\n").replace(WRAPPING, ""), options?.columns);
  } catch (error) {
    if (error instanceof Refusal) return refusal(error.message);
    throw error;
  }
}
