import { describe, expect, test } from "vitest";
import { odds, statBlock, toLink } from "../index.ts";
import { isLegal } from "../model/evaluation.ts";
import { SYSTEMS } from "../systems/registry.ts";
import { seededRandom } from "../testing/arbitraries.ts";
import { hasAll, legalBuilds } from "./builds.ts";
import { closestStock, improvements } from "./improve.ts";
import { hasPrices } from "./prices.ts";
import { profileOfDesign } from "./profile.ts";
import { stockShop } from "./shop.ts";
import { SELLERS } from "./shopNames.ts";

function listed(...query) {
  const { builds, ...list } = legalBuilds(...query);
  return { ...list, designs: builds.map(({ design }) => design) };
}

test.each([
  ["5e", {}, 360],
  ["5e", { "rule.thrown-reach": true }, 378],
  ["5e", { "rule.thrown-reach": true, "rule.two-handed-throw": true }, 428],
  ["size-wield", {}, 3 * 9 * 4],
  ["sigil", {}, 3 + 3 * 4],
])("%s under %o lists all %i legal builds", (system, rules, count) => {
  const { designs, kind, cutShort } = listed(system, {}, rules);
  expect({ kind, cutShort }).toEqual({ kind: "all", cutShort: false });
  expect(new Set(designs.map((design) => toLink(design))).size).toBe(count);
  expect(designs.filter((design) => !statBlock(design).legal)).toEqual([]);
});

test("World of Ere lists its presets at every size that has a die", () => {
  const daggers = listed("ere").designs.filter(({ name }) => name === "Dagger");
  expect(daggers.map((design) => statBlock(design).attacks[0].dice)).toEqual([
    "1",
    "1d2",
    "1d3",
    "1d4",
    "1d6",
    "1d8",
    "2d6",
    "3d6",
    "4d6",
  ]);
});

describe("the best Niche build is the best that plain enumeration finds", () => {
  const upTo = (most, least = 0) => Array.from({ length: most - least + 1 }, (_, index) => least + index);
  const product = (space) =>
    Object.entries(space).reduce(
      (builds, [id, values]) => builds.flatMap((build) => values.map((value) => ({ ...build, [id]: value }))),
      [{}],
    );
  const blows = (end) => ({
    proficiency: ["simple", "martial", "exotic"],
    [`${end}.damage`]: upTo(6),
    [`${end}.threat`]: upTo(2),
    [`${end}.multiplier`]: upTo(2),
    [`${end}.features`]: [[], ["deadly"], ["trip"], ["deadly", "trip"]],
  });
  const switches = Object.fromEntries(
    ["finesse", "short-grip", "aerodynamic", "unarmed"].map((id) => [`melee.${id}`, [false, true]]),
  );
  const legal = [
    ...product({ ...blows("melee"), ...switches, "melee.hands": ["light", "one-handed", "two-handed"] }),
    ...product({
      ...blows("ranged"),
      form: ["ranged"],
      "ranged.kind": ["bow", "crossbow", "thrown"],
      "ranged.reload": upTo(0, -2),
      "ranged.compact": upTo(1),
      "ranged.range": upTo(1),
    }),
  ]
    .map((choices) => ({ system: "niche", choices }))
    .filter((design) => isLegal(profileOfDesign(design).evaluation));
  const most = (designs) => {
    const means = designs.map((design) => odds(design, { bonus: 5, modifier: 3, targets: [10, 24] }));
    return [0, 1].map((target) => means.reduce((best, each) => Math.max(best, each[target].mean), 0));
  };

  test.each([
    {},
    { proficiency: "martial", hands: "one-handed", traits: ["trip"], critFrom: 19 },
    { proficiency: "simple", use: "melee", traits: ["finesse"] },
    { hands: "light", use: "thrown" },
    { use: "shot", hands: "one-handed", proficiency: "simple" },
    { leastRangeFt: 80, critMultiplier: 3, proficiency: "martial", traits: ["trip"] },
    { proficiency: "simple", hands: "light", critFrom: 18, critMultiplier: 3 },
  ])("with %o", (mustHaves) => {
    const { designs, cutShort } = listed("niche", mustHaves);
    const passes = hasAll(mustHaves);
    expect(cutShort).toBe(false);
    expect(designs.every((design) => statBlock(design).legal && passes(profileOfDesign(design)))).toBe(true);
    expect(most(designs)).toEqual(most(legal.filter((design) => passes(profileOfDesign(design)))));
  });
});

describe("advice in the builder", () => {
  const fifth = (choices, name) => ({ system: "5e", choices, name });

  test.each([
    [{ heft: "versatile", damage: "bludgeoning", proficiency: "martial" }, "Warhammer", true],
    [{ heft: "heavy", damage: "slashing", proficiency: "martial", "rule.split-d12": true }, "Greatsword", true],
    [{ heft: "two-handed", damage: "slashing", proficiency: "martial" }, expect.any(String), false],
  ])("%o is most like the %s", (choices, name, exact) => {
    expect(closestStock(fifth(choices))).toMatchObject({ design: { name }, exact });
  });

  test("among equal stock weapons, the one with the design's name is meant", () => {
    const choices = { heft: "versatile", damage: "slashing", proficiency: "martial" };
    expect(["Longsword", "Battleaxe"].map((name) => closestStock(fifth(choices, name)).design.name)).toEqual([
      "Longsword",
      "Battleaxe",
    ]);
  });

  test("a 5e weapon that could be thrown for nothing is told so, and the thrown one is not beaten", () => {
    expect(improvements(fifth({})).map(({ label }) => label)).toEqual(["Range: Melee → Thrown melee"]);
    expect(improvements(fifth({ range: "thrown-melee" }))).toEqual([]);
  });

  test("unspent Niche points are offered damage first, and a spent pool nothing", () => {
    expect(
      improvements({ system: "niche", choices: { "melee.damage": 4, "melee.threat": 1 } })[0].choices,
    ).toMatchObject({ "melee.damage": 5 });
    expect(improvements({ system: "niche", choices: { "melee.damage": 3, "melee.threat": 2 } })).toEqual([]);
  });

  test("a system in which nothing has a cost has no better build", () => {
    expect(improvements({ system: "sigil", choices: {} })).toBeUndefined();
  });
});

describe.each(SYSTEMS.map(({ id }) => id))("a shop in %s", (system) => {
  test.each(Object.keys(SELLERS))("the %s seller has legal, sensible weapons with names of their own", (seller) => {
    const blocks = stockShop({ system, seller, count: 30 }, seededRandom(7)).map(statBlock);
    expect(new Set(blocks.map(({ name }) => name)).size).toBe(blocks.length);
    expect(blocks.filter(({ legal }) => !legal)).toEqual([]);
    expect(
      blocks.filter(
        ({ name, attacks }) =>
          /sling|club|hammer|mace/i.test(name) && system !== "sigil" && attacks[0].types.join() !== "bludgeoning",
      ),
    ).toEqual([]);
    expect(blocks.every(({ costCp }) => (costCp !== undefined) === hasPrices(system))).toBe(true);
    if (seller === "smith") expect(blocks).toHaveLength(30);
  });
});

test("a shop keeps to its price range, and repeats nothing on its shelves", () => {
  const order = { system: "5e", seller: "smith", count: 8, leastCp: 200, mostCp: 1000 };
  const stocked = stockShop(order, seededRandom(1));
  const blocks = [...stocked, ...stockShop({ ...order, stocked }, seededRandom(1))].map(statBlock);
  expect(new Set(blocks.map(({ name }) => name)).size).toBe(16);
  expect(blocks.filter(({ costCp }) => costCp < 200 || costCp > 1000)).toEqual([]);
});
