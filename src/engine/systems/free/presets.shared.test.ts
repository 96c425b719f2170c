import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { statBlock } from "../../index.ts";
import { presetDesign } from "../../model/design.ts";
import { sharedJson, sharedPath } from "../../testing/shared.ts";
import { presets } from "./presets.ts";

const COPPER = { gp: 100, sp: 10, cp: 1 };

/** A row of a weapon table, in one spelling. */
function listed({ name, category, damage, cost, weight, properties, mastery }) {
  const [coins, coin] = cost.toLowerCase().split(" ");
  const [pounds, parts = 1] = weight.replace(" lb.", "").split("/");
  return {
    name: name.toLowerCase().replace(/(.*), (.*)/, "$2 $1"),
    typeLine: `${category.toLowerCase().replace(" weapons", "")} weapon`,
    damage: damage.toLowerCase().trim().replace(/^0$/, ""),
    costCp: coins * COPPER[coin],
    weightLb: pounds / parts || undefined,
    properties: properties.map((text) => text.toLowerCase().replace(/; \w+| \(unless mounted\)/, "")).sort(),
    mastery: mastery?.toLowerCase(),
  };
}

function ours(source) {
  return presets
    .filter((preset) => preset.source === source)
    .map((preset) => statBlock(presetDesign("free", preset)))
    .map(({ name, typeLine, attacks, costCp, weightLb, properties, stats }) => ({
      name: name.toLowerCase(),
      typeLine: typeLine.toLowerCase(),
      damage: `${attacks[0].damage} ${attacks[0].types}`.trim(),
      costCp,
      weightLb,
      properties: properties
        .filter(({ label, typed }) => !typed && !label.startsWith("Mastery"))
        .map(({ label }) => label.toLowerCase().replace(" ft", ""))
        .sort(),
      mastery: stats.mastery,
    }));
}

const byName = (rows) => Object.fromEntries(rows.map((row) => [row.name, row]));

test("the SRD 5.1 presets are the 37 weapons of its table", () => {
  const table = sharedJson("formats/samples/open5e/v1-srd51-weapons.json").map(({ fields }) =>
    listed({
      ...fields,
      damage: `${fields.damage_dice} ${fields.damage_type}`,
      properties: JSON.parse(fields.properties_json || "[]"),
    }),
  );
  expect(ours("SRD 5.1")).toHaveLength(37);
  expect(byName(ours("SRD 5.1"))).toEqual(byName(table));
});

test("the SRD 5.2 presets are the 38 weapons of its table", () => {
  const csv = readFileSync(sharedPath("formats/samples/csv/srd52-weapons-table.csv"), "utf8");
  const { data } = Papa.parse(csv, { header: true, skipEmptyLines: true, transformHeader: (h) => h.toLowerCase() });
  const table = data.map((row) => listed({ ...row, properties: row.properties.split(", ").filter((p) => p !== "—") }));
  expect(ours("SRD 5.2")).toHaveLength(38);
  expect(byName(ours("SRD 5.2"))).toEqual(byName(table));
});
