import { plural } from "../../engine/model/words.ts";

const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });
const TIME = new Intl.DateTimeFormat("en-GB", { timeStyle: "short" });

export function dayText(time: number): string {
  return DAY.format(time);
}

/** The time of day for today, which tells two versions of a weapon apart. */
export function whenText(time: number): string {
  return new Date(time).toDateString() === new Date().toDateString() ? `Today ${TIME.format(time)}` : dayText(time);
}

export function numberText(count: number): string {
  return count.toLocaleString("en-GB");
}

/** "10,000 weapons". */
export function countText(count: number, noun = "weapon"): string {
  return plural(count, noun).replace(/^\d+/, numberText(count));
}

/** One weapon by its name, and several by their number. */
export function namesText(rows: readonly { name: string }[]): string {
  return (rows.length === 1 && rows[0]?.name) || countText(rows.length);
}
