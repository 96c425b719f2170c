import { expect, test } from "vitest";
import { pictureFromName } from "./pictures.ts";
import { formatCoins, inUnits, toCopper } from "./units.ts";

test.each([
  [0, "0 gp"],
  [1, "1 cp"],
  [1250, "12 gp 5 sp"],
  [1003, "10 gp 3 cp"],
  [180_000, "1,800 gp"],
  [0.5, "0.5 cp"],
  [toCopper(0.07), "7 cp"],
])("%d cp is %s", (cp, coins) => {
  expect(formatCoins(cp)).toBe(coins);
});

test.each([
  ["Thrown (range 20/60 ft)", "Thrown (range 6/18 m)"],
  ["Adds 5 ft.", "Adds 1.5 m."],
  ["1d6 → 1d8 · 2 → 0.375 lb", "1d6 → 1d8 · 1 → 0.1875 kg"],
])("%s is %s in metric", (text, metric) => {
  expect(inUnits(text, "metric")).toBe(metric);
  expect(inUnits(text, "imperial")).toBe(text);
});

test.each([
  ["Crossbow, Hand", "crossbow"],
  ["Longbow", "pocket-bow"],
  ["Old Greatsword of Kings", "two-handed-sword"],
  ["Bowie", undefined],
])("the name %s suggests the picture %s", (name, picture) => {
  expect(pictureFromName(name)).toBe(picture);
});
