import { expect, test } from "vitest";
import { readWeapons, toLink } from "../index.ts";
import released from "./fixtures/exports.json" with { type: "json" };

// A file is compared with what its links would be exported as today, so rewording a stat block can pass for an edit.
test.for(released)("a $format file that a release exported reads as its weapons (%#)", ({ designs, text }) => {
  const read = readWeapons(text);
  expect(read.problems).toEqual([]);
  expect(read.designs.map((design) => toLink(design))).toEqual(designs.map((design) => toLink(design)));
});
