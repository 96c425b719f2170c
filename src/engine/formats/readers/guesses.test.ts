import { expect, test } from "vitest";
import "../../index.ts";
import { readWeapons } from "../read.ts";

test.each([
  ["1-8", { dice: "1d8" }, "“1-8” was read as 1d8"],
  ["2-12 slashing", { dice: "2d6", types: ["slashing"] }, "“2-12” was read as 2d6"],
  ["2-7", { dice: "1d6+1" }, "“2-7” was read as 1d6+1"],
  ["1–6", { dice: "1d6" }, "“1–6” was read as 1d6"],
  ["3 to 9", { dice: "2d4+1" }, "“3 to 9” was read as 2d4+1"],
  ["1d8 slashing + 1-6 fire", { dice: "1d8", "extra.dice": "1d6" }, "“1-6” was read as 1d6"],
  ["1-7", { dice: "1 to 7" }, "could not be read as dice"],
  ["8-1", { dice: "8 to 1" }, "could not be read as dice"],
])("the damage %s is a range, not a subtraction", (damage, choices, message) => {
  const { designs, problems } = readWeapons(`Name,Damage,Cost\nSword,${damage},10 gp`);
  expect(designs).toMatchObject([{ choices }]);
  expect(problems).toEqual([expect.stringContaining(message)]);
  expect(problems[0]).toMatch(/^Row 2 \(“Sword”\): /);
});

test.each([
  ["1d8-1", "1d8-1"],
  ["1d8+2-1", "1d8+1"],
  ["2W6+1", "2d6+1"],
  ["W8", "1d8"],
])("the damage %s needs no message", (damage, dice) => {
  expect(readWeapons(`Name,Damage\nSword,${damage}`)).toMatchObject({ designs: [{ choices: { dice } }], problems: [] });
});

test("a bow or a polearm that comes out as thrown is named, until its properties settle it", () => {
  const table = (bow, pole) => `Name,Damage,Range,Properties\nLongbow,1d8,150/600,${bow}\nHalberd,1d10 S,10 ft,${pole}`;
  expect(readWeapons(table("", ""))).toMatchObject({
    designs: [{ choices: { use: "melee", "range.normal": 150 } }, { choices: { use: "melee", "range.normal": 10 } }],
    problems: [
      expect.stringMatching(/^Row 2 \(“Longbow”\): .*thrown melee weapon.*Ranged or Ammunition/),
      expect.stringMatching(/^Row 3 \(“Halberd”\): .*thrown range.*Reach/),
    ],
  });
  expect(readWeapons(table("Ranged", "Reach")).problems).toEqual([]);
  expect(readWeapons(table("Ammunition", "Thrown")).problems).toEqual([]);
});

test.each([
  ["1.500 gp,1", ["Row 2 (“Sword”): “1.500” is ambiguous and was read as 1.5. If it means 1500, write 1500."]],
  ["0.125 gp,0.375", []],
  ["1 gp,1.125 lb", []],
])("in a file with commas, the cost and weight %s give %j", (cells, problems) => {
  expect(readWeapons(`Name,Damage,Cost,Weight\nSword,1d8,${cells}`).problems).toEqual(problems);
});

test.each([
  ["Waffe;Preis;Schaden;Gewicht\nSchwert;15;1W8;1,5\nAxt;5;1W6;1", { Waffe: "name", Schaden: "damage" }],
  ["Preisliste\nWaffe\tSchaden\nSchwert\t1W8\nAxt\t1W6", { Waffe: "name", Schaden: "damage" }],
  ["Schwert,1W8,15\nAxt,1W6,5", { "(column 2)": "damage" }],
])("the regular grid %j has columns to map", (text, columns) => {
  expect(readWeapons(text).columns.map(({ header }) => header)).toEqual(expect.arrayContaining(Object.keys(columns)));
  expect(readWeapons(text, { columns }).designs).toMatchObject([
    { name: "Schwert", choices: { dice: "1d8" } },
    { name: "Axt", choices: { dice: "1d6" } },
  ]);
});

test("talk with commas is not a grid", () => {
  expect(readWeapons("Hello, all\nSorry, running late").columns).toBeUndefined();
});

test.each(["1W10", "1-10"])("Versatile (%s) gives the dice in two hands", (dice) => {
  const [sword] = readWeapons(`Name,Damage,Properties\nSword,1d8,Versatile (${dice})`).designs;
  expect(sword.choices.versatile).toBe("1d10");
});
