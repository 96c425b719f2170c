import fc from "fast-check";
import { expect, test } from "vitest";
import { markedUp, totals } from "./collection.ts";

test.each([
  [1000, 20, 1200],
  [1000, -50, 500],
  [1000, -100, 0],
  [200, 12.5, 225],
  [5, 10, 6],
  [50, 15, 58],
  [5, -10, 5],
  [1, 49.99, 1],
  [0.25, 0, 0.25],
  [1e11, 1000, 1.1e12],
])("%d cp marked up by %d per cent is %d cp", (cost, markup, asked) => {
  expect(markedUp(cost, markup)).toBe(asked);
});

test("totals carry no floating-point dust, and count what has no price or weight", () => {
  const lines = [
    { costCp: 0.1, weightLb: 0.1, quantity: 3 },
    { costCp: 7, weightLb: 0.0625, quantity: 1 },
    { weightLb: 0.2, quantity: 2 },
    { costCp: 0, quantity: 5 },
  ];
  expect(totals(lines, 0)).toEqual({ quantity: 11, costCp: 7.3, weightLb: 0.7625, unpriced: 2, unweighed: 5 });
});

test("a total is the sum of the asking prices on its lines", () => {
  const line = fc.record({ costCp: fc.nat(1e6), quantity: fc.integer({ min: 1, max: 9999 }) });
  fc.assert(
    fc.property(fc.array(line), fc.integer({ min: -100, max: 1000 }), (lines, markup) => {
      const each = ({ costCp }) => Math.floor((costCp * (100 + markup) + 50) / 100);
      expect(totals(lines, markup).costCp).toBe(lines.reduce((sum, line) => sum + each(line) * line.quantity, 0));
    }),
  );
});
