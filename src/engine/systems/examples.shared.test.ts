import { describe, expect, test } from "vitest";
import { statBlock } from "../index.ts";
import { sharedJson } from "../testing/shared.ts";

const examples = sharedJson("rules/examples.json");

describe.each(["5e"])("the reference examples for %s", (system) => {
  test.each(examples.filter(({ design }) => design.system === system))("example %# gives its stat block", (example) => {
    expect(statBlock(example.design)).toMatchObject(example.statBlock);
  });
});
