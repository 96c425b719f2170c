import { toLink, withQuery } from "../../engine/formats/link.ts";
import type { Design } from "../../engine/model/design.ts";

export const MOST_COMPARED = 6;

/** `#/compare?a=…&b=…`, each value a weapon's own link without its `#/w/`. `extra` holds the inputs of the odds. */
export function compareLink(designs: Design[], extra: Record<string, string | number> = {}): string {
  const weapons = designs
    .slice(0, MOST_COMPARED)
    .map((design, index) => ["abcdef".charAt(index), toLink(design).slice("#/w/".length)] as const);
  return withQuery("#/compare", [...weapons, ...Object.entries(extra)]);
}
