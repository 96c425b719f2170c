import type { Step } from "../../engine/formats/merge.ts";
import { plural } from "../../engine/model/words.ts";

/** "4 Mar 2027". Intl's date formats take longer than the rest of a row. */
export function dayText(time: number): string {
  const [, month, day, year] = new Date(time).toDateString().split(" ");
  return `${Number(day)} ${month} ${year}`;
}

/** The time of day for today, which tells two versions of a weapon apart. */
export function whenText(time: number): string {
  const day = dayText(time);
  return day === dayText(Date.now()) ? `Today ${new Date(time).toTimeString().slice(0, 5)}` : day;
}

/** One weapon by its name, and several by their number. */
export function namesText(rows: readonly { name: string }[]): string {
  return (rows.length === 1 && rows[0]?.name) || plural(rows.length, "weapon");
}

/** "3 weapons and 1 collection". */
export function stepsText(steps: readonly Step[]): string {
  const weapons = steps.filter(({ shelf }) => shelf === "weapons").length;
  const collections = steps.length - weapons;
  return [weapons && plural(weapons, "weapon"), collections && plural(collections, "collection")]
    .filter(Boolean)
    .join(" and ");
}
