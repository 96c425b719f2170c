import { listed, nameBox, record, save, stock, stored, storedNames, weaponLink } from "./support/armory.ts";
import { button, expect, open, option, pick, test } from "./support/test.ts";

async function go(page, name) {
  await page.getByRole("link", { name, exact: true }).click();
  await expect(name === "Build" ? nameBox(page) : button(page, "Back up")).toBeVisible();
}

async function backTwice(page) {
  await page.goBack();
  await expect(button(page, "Back up")).toBeVisible();
  await page.goBack();
}

async function expectSaved(page, name) {
  await expect(nameBox(page)).toHaveValue(name);
  await expect(page.getByText("Saved in your armory")).toBeVisible();
  await expect(page).toHaveURL(new RegExp(`name=${name}`));
}

test("Undo to before the first save unties the draft, and later states stay tied", async ({ page }) => {
  await open(page);
  await nameBox(page).fill("Alpha");
  await pick(page, "Heft", "Versatile");
  await save(page);
  await pick(page, "Heft", "Light");
  await save(page);
  await button(page, "Undo").click();
  await expect(page.getByText("Changed since the last save")).toBeVisible();
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expect(page.getByText("Not in your armory yet")).toBeVisible();
  await save(page, "Beta");
  expect(await storedNames(page)).toEqual(["Alpha", "Beta"]);
});

test("a save over a weapon names it, and can be undone", async ({ page }) => {
  const alpha = record("a", "Alpha");
  await stock(page, [alpha]);
  await weaponLink(page, "Alpha").click();
  await nameBox(page).fill("Beta");
  await expect(page.getByText("Save will replace “Alpha”")).toBeVisible();
  await save(page);
  await expect(page.getByText("Saved over “Alpha”.")).toBeVisible();
  await button(page, "Undo the save").click();
  await expect(page.getByText("Save will replace “Alpha”")).toBeVisible();
  await expect(nameBox(page)).toHaveValue("Beta");
  expect(await stored(page)).toEqual([alpha]);
});

test("undoing a save keeps another tab's newer work", async ({ page, context }) => {
  await stock(page, [record("a", "Alpha")]);
  const other = await context.newPage();
  await open(other, "#/armory");
  await weaponLink(page, "Alpha").click();
  await save(page, "Beta");
  await weaponLink(other, "Beta").click();
  await save(other, "Gamma");
  await button(page, "Undo the save").click();
  await expect(page.getByText("back as a new one")).toBeVisible();
  expect(await storedNames(page)).toEqual(["Alpha", "Gamma"]);
});

for (const [kind, start, then] of [
  ["a draft", ""],
  ["a followed link", "#/w/5e/1?name=Alpha"],
  ["a draft, after a reload,", "", (page) => page.reload()],
  ["a draft, after New,", "", (page) => button(page, "New").click()],
]) {
  test(`Back to ${kind} that was saved since finds it tied`, async ({ page }) => {
    await open(page, start);
    if (!start) await nameBox(page).fill("Alpha");
    await go(page, "Armory");
    await go(page, "Build");
    await save(page);
    await then?.(page);
    await expect(page).toHaveTitle(/ · Weapon Workshop$/);
    await backTwice(page);
    await expectSaved(page, "Alpha");
    await save(page);
    expect(await storedNames(page)).toEqual(["Alpha"]);
  });
}

test("Back finds a weapon as it was renamed or saved since", async ({ page }) => {
  await open(page);
  await save(page, "Alpha");
  await go(page, "Armory");
  await button(page, "More for Alpha").click();
  await button(page, "Rename").click();
  await nameBox(page).fill("Beta");
  await page.keyboard.press("Enter");
  await expect(listed(page)).toHaveText(["Beta"]);
  await page.goBack();
  await expectSaved(page, "Beta");

  await pick(page, "Heft", "Heavy");
  await go(page, "Armory");
  await weaponLink(page, "Beta").click();
  await expectSaved(page, "Beta");
  await pick(page, "Heft", "Light");
  await save(page);
  await backTwice(page);
  await expectSaved(page, "Beta");
  await expect(option(page, "Heft", "Light")).toBeChecked();
});

test("a pasted link stays untied, and Back from it returns the tied draft", async ({ page }) => {
  await open(page);
  await save(page, "Alpha");
  await page.goto("#/w/5e/1?name=Pasted");
  await expect(page.getByText("Not in your armory yet")).toBeVisible();
  await page.goBack();
  await expectSaved(page, "Alpha");
  await page.goForward();
  await expect(nameBox(page)).toHaveValue("Pasted");
  await expect(page.getByText("Not in your armory yet")).toBeVisible();
});

test("a reload keeps this tab's edits when another tab has the same weapon open", async ({ page, context }) => {
  await stock(page, [record("a", "Alpha")]);
  await weaponLink(page, "Alpha").click();
  await nameBox(page).fill("Mine");
  const other = await context.newPage();
  await open(other, "#/armory");
  await weaponLink(other, "Alpha").click();
  await nameBox(other).fill("Theirs");
  await page.reload();
  await expect(nameBox(page)).toHaveValue("Mine");
});
