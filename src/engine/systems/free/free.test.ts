import { expect, test } from "vitest";
import { statBlock } from "../../index.ts";
import { fields } from "./fields.ts";

const block = (choices) => statBlock({ system: "free", choices });

test.each([
  [{}, ["melee"]],
  [{ "range.normal": 20, versatile: "1d8", second: "1d4" }, ["melee", "two-handed", "second", "thrown"]],
  [{ traits: ["thrown"] }, ["melee"]],
  [{ use: "ranged" }, ["ranged"]],
  [{ use: "ranged", traits: ["thrown"] }, ["thrown"]],
])("%o has the attacks %o", (choices, ids) => {
  expect(block(choices).attacks.map(({ id }) => id)).toEqual(ids);
});

test.each([
  [{ dice: "d8" }, { dice: "1d8", damage: "1d8", critDamage: "2d8", toHit: 0 }],
  [{ dice: "1" }, { dice: "1", damage: "1", critDamage: "1" }],
  [
    { dice: "2D6 + 1", magic: 2 },
    { dice: "2d6+1", damage: "2d6+3", critDamage: "4d6+3", toHit: 2 },
  ],
  [{ magic: 1 }, { damage: "", toHit: 1 }],
  [
    { dice: "1d8", "extra.dice": "2d6", "extra.type": "fire", "crit.multiplier": 3 },
    { damage: "1d8", extra: { dice: "2d6", type: "fire" }, critDamage: "3d8+6d6" },
  ],
  [{ use: "ranged", "range.normal": 30 }, { rangeFt: [30, 30] }],
])("%o attacks as %o", (choices, attack) => {
  expect(block(choices)).toMatchObject({ legal: true, attacks: [attack] });
});

test.each([
  [{ dice: "1d" }, "unreadable-dice"],
  [{ "extra.dice": "fire" }, "unreadable-extra.dice"],
  [{ "range.normal": 60, "range.long": 20 }, "long-range-too-short"],
])("%o is the error %s", (choices, id) => {
  expect(block(choices).issues).toMatchObject([{ id, severity: "error" }]);
});

test("the user's own properties stay as typed, apart from the traits", () => {
  const own = "Burst (3, 4); Cursed";
  expect(block({ own, hands: "light", mastery: "vex" })).toMatchObject({
    traits: [],
    stats: { own, mastery: "vex" },
    properties: [
      { label: "Light" },
      { label: "Mastery (Vex)" },
      { label: "Burst (3, 4)", typed: true },
      { label: "Cursed", typed: true },
    ],
  });
});

test.each(fields.traits.options)("$label has its rule on the card", ({ id, label }) => {
  expect(block({ traits: [id] }).properties).toEqual([{ label, rule: expect.stringMatching(/\w\.$/) }]);
});
