import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { sharedPath } from "../../testing/shared.ts";
import { DICE, MEDIUM, NO_DIE } from "./tables.ts";

test("both size tables are as printed", () => {
  const source = readFileSync(sharedPath("rules/sources/ere.txt"), "utf8");
  const [larger, smaller] = source
    .split("Five Steps |")
    .slice(1)
    .map((table) => table.match(/^\S+(?= \|$)/gm).map((cell) => cell.replace("–", NO_DIE)));
  const rows = (cells) => cells.flatMap((_, index) => (index % 6 ? [] : cells.slice(index, index + 6).join())).sort();
  const ours = Object.values(DICE);
  expect(rows(ours.flatMap((row) => row.slice(MEDIUM)))).toEqual(rows(larger));
  const shrinking = ours.filter((row) => row[MEDIUM - 1] !== NO_DIE);
  expect(rows(shrinking.flatMap((row) => row.slice(0, MEDIUM + 1).reverse()))).toEqual(rows(smaller));
});
