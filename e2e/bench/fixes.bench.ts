import { test } from "@playwright/test";
import fc from "fast-check";
import { fixes, statBlock } from "../../src/engine/index.ts";
import { evaluate } from "../../src/engine/model/system.ts";
import { SYSTEMS, systemOf } from "../../src/engine/systems/registry.ts";
import { anyDesign } from "../../src/engine/testing/arbitraries.ts";
import { maxedChoices } from "../../src/engine/testing/maxed.ts";
import { percentile, report, time } from "./measure.ts";

const GOAL = { atMost: 50 };

/** The middle of three runs, so that one pause of the machine is not taken for a slow design. */
function timeToFix(design, keep) {
  const runs = [1, 2, 3].map(() => time(() => fixes(design, { keep })));
  return percentile(runs, 0.5);
}

test("fixes for random illegal designs", () => {
  for (const { id, title } of SYSTEMS) {
    const illegal = fc.sample(anyDesign(id), 500).filter((design) => !statBlock(design).legal);
    const times = illegal.map((design) => timeToFix(design, Object.keys(design.choices)[0]));
    if (times.length === 0) continue;
    report(`${title} fixes, median of ${times.length}`, percentile(times, 0.5), "ms");
    report(`${title} fixes, slowest`, Math.max(...times), "ms", GOAL);
  }
});

test("fixes for Niche D20 weapons with everything, whichever field is kept", () => {
  const { fields } = systemOf("niche");
  const times = fields.form.options.flatMap(({ id: form }) => {
    const design = { system: "niche", choices: { ...maxedChoices(fields), form, proficiency: "simple" } };
    return Object.keys(design.choices).map((keep) => timeToFix(design, keep));
  });
  report("Niche D20 fixes with everything bought, median", percentile(times, 0.5), "ms");
  report("Niche D20 fixes with everything bought, slowest", Math.max(...times), "ms", GOAL);
});

test("one evaluation of a preset", () => {
  const CALLS = 20_000;
  for (const { id, title } of SYSTEMS) {
    const system = systemOf(id);
    const ms = time(() => {
      for (let call = 0; call < CALLS; call++) evaluate(system, system.presets[call % system.presets.length].choices);
    });
    report(`${title} evaluation`, (ms * 1000) / CALLS, "µs");
  }
});
