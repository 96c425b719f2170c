import { expect, test } from "vitest";
import { activeChoices } from "../../model/system.ts";
import { sharedJson } from "../../testing/shared.ts";
import niche from "./index.ts";

const spelling = (name) => name.replace(/(.*), (.*)/, "$2 $1").replaceAll(" ", "");
const published = new Map(sharedJson("rules/niche-published.json").map((row) => [spelling(row.name), row.choices]));

test.each(niche.presets.filter(({ source }) => source === "Niche D20"))("$name is as published", (preset) => {
  expect(activeChoices(niche, preset.choices)).toEqual(activeChoices(niche, published.get(spelling(preset.name))));
});
