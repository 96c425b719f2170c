import { toLink, withQuery } from "../../engine/formats/link.ts";
import type { Design } from "../../engine/model/design.ts";
import { keysUnder, withPrefix } from "../odds/inputs.ts";

export const MOST_COMPARED = 6;

/** A weapon in a comparison. It stays a link, so that a comparison can be added to without loading its systems. */
export interface Entry {
  link: string;
  /** Its `attack`; and, on the first weapon of each scale, the inputs of the odds. */
  options: Record<string, string | number>;
}

const LETTERS = "abcdef";
const WEAPON_PATH = "#/w/";

/** What a weapon is called by its place: "A". */
export function letterOf(index: number): string {
  return LETTERS.charAt(index).toUpperCase();
}

export function entryOf(design: Design, attack?: string): Entry {
  return { link: toLink(design), options: attack ? { attack } : {} };
}

/** `#/compare?a=…&a.attack=…&b=…`, where a letter's value is a weapon's own link from its system on. */
export function linkOf(entries: Entry[]): string {
  const pairs = entries.slice(0, MOST_COMPARED).flatMap(({ link, options }, index) => {
    const letter = LETTERS.charAt(index);
    return Object.entries({ [letter]: link.slice(WEAPON_PATH.length), ...withPrefix(`${letter}.`, options) });
  });
  return withQuery("#/compare", pairs);
}

export function compareLink(designs: Design[]): string {
  return linkOf(designs.map((design) => entryOf(design)));
}

export function entriesOf(query: URLSearchParams): Entry[] {
  const values = keysUnder(query, "");
  return [...LETTERS].flatMap((letter) =>
    letter in values ? { link: WEAPON_PATH + values[letter], options: keysUnder(query, `${letter}.`) } : [],
  );
}

/** The keys of a link that belong to none of its weapons. */
export function strayKeys(query: URLSearchParams): string[] {
  const values = keysUnder(query, "");
  const known = [...LETTERS].filter((letter) => letter in values);
  return Object.keys(values).filter((key) => key !== "end" && !known.includes(key.split(".")[0] ?? ""));
}
