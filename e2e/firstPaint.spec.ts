import { card, expect, holdScripts, open, option, pick, test } from "./support/test.ts";

test("the form and card are painted before the script arrives, and picks made by then count", async ({ page }) => {
  const release = await holdScripts(page);
  await page.goto("", { waitUntil: "commit" });
  await expect(card(page)).toContainText("1d6");
  const undrawn = (all) => all.map(({ href }) => href.baseVal).filter((id) => !document.querySelector(id));
  await expect.poll(() => page.locator("use").evaluateAll(undrawn)).toEqual([]);
  await pick(page, "Proficiency", "Martial");
  await page.getByRole("textbox", { name: "Name" }).fill("Early");
  release();
  await expect(card(page)).toContainText(/Early.*1d8/);
  await expect(option(page, "Proficiency", "Martial")).toBeChecked();
  await expect(page.getByRole("textbox", { name: "Name" })).toBeFocused();
  await pick(page, "Proficiency", "Simple");
  await expect(page).toHaveURL(/1\?name=Early$/);
});

for (const [source, address] of [
  ["link", "#/w/sigil/1?name=Mine"],
  ["kept draft", ""],
]) {
  test(`the default weapon never flashes before a ${source}`, async ({ page, context }) => {
    await open(page, "#/w/sigil/1?name=Mine");
    const next = await context.newPage();
    const release = await holdScripts(next);
    await next.goto(address, { waitUntil: "commit" });
    await expect(next.locator("article")).toBeAttached();
    await expect(next.locator("article")).toBeHidden();
    release();
    await expect(card(next)).toContainText("Mine");
  });
}

test("a first visit fetches no code or styles but those that the size limit counts", async ({ page, request }) => {
  const fetched = [];
  page.on("request", (sent) => /\.(js|css)$/.test(sent.url()) && fetched.push(sent.url().replace(/.*\//, "")));
  await page.goto("", { waitUntil: "networkidle" });
  const html = await (await request.get("")).text();
  const linked = [...html.matchAll(/(?:src|href)="\.\/assets\/([^"]+\.(?:js|css))"/g)].map((match) => match[1]);
  expect(fetched.toSorted()).toEqual(linked.toSorted());
});

for (const system of ["5e", "niche", "ere", "sigil"]) {
  test(`the inline styles are all that the ${system} builder needs`, async ({ page }) => {
    await open(page, `#/w/${system}/1`);
    const boxes = () =>
      page
        .locator("main *")
        .evaluateAll((all) => all.map((element) => JSON.stringify(element.getBoundingClientRect())));
    await page.evaluate(() => document.fonts.ready);
    const before = await boxes();
    await page.getByRole("button", { name: "More" }).click();
    await expect(page.getByRole("link", { name: "Credits" })).toBeVisible();
    expect(await boxes()).toEqual(before);
  });
}
