import { expect, test } from "vitest";
import { ordered } from "./order.ts";

test("text sorts as in a dictionary, whatever its case, accents or numbers", () => {
  const order = ["axe 9", "Axe 10", "Dagger", "Épée", "estoc", "Zweihänder"];
  expect(ordered(order.toReversed(), (name) => name).asc).toEqual(order);
});

test("rows with no value come last either way, and equal rows keep their order", () => {
  const rows = [{ id: "none" }, { id: "a", cp: 5 }, { id: "dear", cp: 100 }, { id: "b", cp: 5 }, { id: "free", cp: 0 }];
  const ids = (direction) => ordered(rows, (row) => row.cp)[direction].map(({ id }) => id);
  expect(ids("asc")).toEqual(["free", "a", "b", "dear", "none"]);
  expect(ids("desc")).toEqual(["dear", "a", "b", "free", "none"]);
});
