import { HAND_ORDER, type Hands } from "../../model/statBlock.ts";
import { type Build, type End, FORMS, type Half, melee } from "./fields.ts";

export function isTrigger(build: Build): boolean {
  return build["ranged.kind"] === "crossbow" || build["ranged.kind"] === "firearm";
}

export function handsOf(build: Build, half: Half): Hands {
  if (half === melee) return build.form === "double" ? "two-handed" : build["melee.hands"];
  if (build["ranged.kind"] === "thrown" || build["ranged.compact"] === 2) return "light";
  return build["ranged.compact"] === 1 ? "one-handed" : "two-handed";
}

/** A combination takes the higher of its halves. */
export function handsOfWhole(build: Build): Hands | undefined {
  return HAND_ORDER.findLast((hands) => FORMS[build.form].halves.some((half) => handsOf(build, half) === hands));
}

/** What a part is called, where the weapon has two. */
export function partName({ form }: Build, end: End): string | undefined {
  if (form === "double") return end === melee ? "First end" : "Second end";
  if (form === "combination") return end === melee ? "Melee half" : "Ranged half";
  return undefined;
}
