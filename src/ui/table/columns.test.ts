import { expect, test } from "vitest";
import { sorted } from "./columns.ts";

test("text sorts as in a dictionary, whatever its case, accents or numbers", () => {
  const order = ["axe 9", "Axe 10", "Dagger", "Épée", "estoc", "Zweihänder"];
  expect(sorted(order.toReversed(), (name) => name, false)).toEqual(order);
});

test("rows with no value come last either way, and equal rows keep their order", () => {
  const rows = [{ id: "none" }, { id: "a", cp: 5 }, { id: "dear", cp: 100 }, { id: "b", cp: 5 }, { id: "free", cp: 0 }];
  const ids = (desc) => sorted(rows, (row) => row.cp, desc).map(({ id }) => id);
  expect(ids(false)).toEqual(["free", "a", "b", "dear", "none"]);
  expect(ids(true)).toEqual(["dear", "a", "b", "free", "none"]);
});
