import type { Collection } from "../model/collection.ts";
import type { Design } from "../model/design.ts";
import { quoted } from "../model/words.ts";
import { readBackup } from "./backup.ts";
import { FILE_LIMIT, fileTooLarge, tooManyWeapons, WEAPON_LIMIT } from "./limits.ts";
import { fromLink } from "./link.ts";
import { findLinks, readChat } from "./readers/chat.ts";
import { freeEntryOf, isWeapon } from "./readers/entry.ts";
import { gridOf } from "./readers/grid.ts";
import { parseJson, readJson } from "./readers/json.ts";
import { reconcile } from "./readers/linked.ts";
import { type Found, isBlank, type Listing, textOf, type Weapon } from "./readers/listing.ts";
import { type Column, type ColumnRoles, readTable } from "./readers/table.ts";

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

function refusal(reason: string): ReadResult {
  return { designs: [], problems: [reason] };
}

function weaponIn(listing: Listing): Weapon | undefined {
  const [cell = ""] = textOf(listing, "link");
  const read = isBlank(cell) ? undefined : fromLink(findLinks(cell)[0] ?? "");
  if (read?.ok) return reconcile(listing, { design: read.design, problems: read.notices });
  const weapon = freeEntryOf(listing);
  if (read) weapon.problems.push(`Its link was not used. ${read.reason}`);
  return isWeapon(weapon) ? weapon : undefined;
}

function gather(source: Iterable<Found>): ReadResult {
  // Counted before any is worked out, so that too many are refused quickly.
  const all: Found[] = [];
  const counts = { weapons: 0, problems: 0 };
  for (const found of source) {
    const count = ++counts[typeof found === "string" ? "problems" : "weapons"];
    if (count > WEAPON_LIMIT)
      return refusal(
        tooManyWeapons(counts.weapons) ?? "More than 50,000 parts of this are not weapons, so it was not opened.",
      );
    all.push(found);
  }
  const designs: Design[] = [];
  const problems = new Set<string>();
  for (const found of all) {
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

/** Reads weapons from any text that holds them: links, stat lines, tables, other programs' files or a backup. */
export function readWeapons(input: string, options: ReadOptions = {}): ReadResult {
  if (typeof input !== "string") return refusal("readWeapons takes text. Decode a file as UTF-8 first.");
  // A character takes one to three bytes, so most texts need no counting.
  const mayFit = input.length <= FILE_LIMIT && input.length * 3 > FILE_LIMIT;
  const tooLarge = fileTooLarge(mayFit ? new TextEncoder().encode(input).length : input.length);
  if (tooLarge) return refusal(tooLarge);
  const text = input.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");

  const parsed = parseJson(text);
  const backup = parsed && "json" in parsed ? readBackup(parsed.json) : undefined;
  if (backup)
    return backup.designs.length + backup.problems.length > 0
      ? backup
      : { ...backup, problems: ["No weapon was found in this backup."] };
  const grid = parsed ? undefined : gridOf(text);
  if (GARBLED.test(text)) {
    // Links are plain ASCII, so one broken character in a chat log does not spoil them.
    const links = parsed || grid ? [] : findLinks(text);
    const { designs, problems } = links.length > 0 ? gather(readChat(links.join("\n"))) : { designs: [], problems: [] };
    return { designs, problems: [NOT_UTF8, ...problems] };
  }
  if (parsed && "reason" in parsed) return refusal(parsed.reason);

  const columns = new Map<string, Column>();
  const table = { chosen: options?.columns, columns };
  const read = gather(parsed ? readJson(parsed.json, table) : grid ? readTable(grid, table) : readChat(text));
  return columns.size > 0 ? { ...read, columns: [...columns.values()] } : read;
}
