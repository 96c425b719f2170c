import type { Hands } from "../../model/statBlock.ts";
import type { Build } from "./fields.ts";

export const DICE = ["1", "1d4", "1d6", "1d8", "1d10", "1d12"];
export const SPLIT_DICE = [...DICE.slice(0, -1), "2d6"];

/** `die` is a rung of the ladder above. */
export const HEFTS: Record<Build["heft"], { label: string; cp: number; die: number; lb: number; hands: Hands }> = {
  light: { label: "Light", cp: 100, die: 1, lb: 1, hands: "light" },
  "one-handed": { label: "One-handed", cp: 100, die: 2, lb: 2, hands: "one-handed" },
  versatile: { label: "Versatile", cp: 100, die: 2, lb: 3, hands: "one-handed" },
  "two-handed": { label: "Two-handed", cp: 200, die: 3, lb: 6, hands: "two-handed" },
  heavy: { label: "Heavy", cp: 200, die: 4, lb: 7, hands: "two-handed" },
};
