import { expect, test } from "vitest";
import { statBlock } from "../index.ts";
import { sharedJson } from "../testing/shared.ts";

test.each(sharedJson("rules/examples.json"))("example %#, of $design.system, gives its stat block", (example) => {
  expect(statBlock(example.design)).toMatchObject(example.statBlock);
});

test.each(sharedJson("rules/niche-published.json"))(
  "Niche D20's $name spends $spent of $limit points",
  ({ choices, spent, limit, legal }) => {
    expect(statBlock({ system: "niche", choices })).toMatchObject({ legal, budgets: [{ spent, limit }] });
  },
);
