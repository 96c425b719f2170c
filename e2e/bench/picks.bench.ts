import { SYSTEMS } from "../../src/engine/systems/registry.ts";
import { seededRandom } from "../../src/engine/testing/arbitraries.ts";
import { open, test } from "../support/test.ts";
import { percentile, report, throttle, timeToPaint } from "./measure.ts";

const PICKS = 60;

for (const { id, title } of SYSTEMS) {
  test(`random picks in ${title}`, async ({ page }) => {
    await open(page, `#/w/${id}/1`);
    await throttle(page);
    const random = seededRandom(8);
    const controls = page.locator(
      "form :is([type=radio]:not(:checked), [type=checkbox], [aria-label^=Increase][aria-disabled=false]):visible",
    );
    const times = [];
    for (let pick = 0; pick < PICKS; pick++) {
      times.push(await timeToPaint(controls.nth(Math.floor(random() * (await controls.count())))));
      await page.waitForTimeout(250);
    }
    report(`a pick in ${title}, median`, percentile(times, 0.5), "ms");
    report(`a pick in ${title}, 95th percentile`, percentile(times, 0.95), "ms", { atMost: 50 });
  });
}
