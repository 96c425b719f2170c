import { backupText } from "../src/engine/formats/backup.ts";
import { toCollectionLink } from "../src/engine/formats/collectionLink.ts";
import "../src/engine/index.ts";
import { chooseBackup, dialog, holdDatabase, nameBox, record, stock, storedNames } from "./support/armory.ts";
import { button, card, expect, holdScripts, open, test } from "./support/test.ts";

// Work that ends late never overrides what the user has done meanwhile.

const LOOT = { format: 1, id: "loot", name: "Loot", markup: 0, items: [] };
const importBox = (page) => page.getByRole("textbox", { name: "Links, a table or stat lines" });
const title = (page) => page.getByRole("heading", { level: 1 });

/** Each gets ready and gives the button that saves. What is saved is called Spoils. */
const SAVES = {
  async "a shop"(page) {
    await page.goto("#/shop");
    await button(page, "Stock the shop").click();
    await page.getByLabel("Shop name").fill("Spoils");
    return button(page, "Save as a collection");
  },
  async "an import"(page) {
    await page.goto("#/import");
    await importBox(page).fill("Spoils, 1d8 slashing");
    return button(page, "Save 1 weapon to the armory");
  },
  async "a shared collection"(page) {
    const items = [{ design: { system: "5e", choices: {} }, quantity: 1 }];
    await page.goto(toCollectionLink({ name: "Spoils", markup: 0, items }));
    return button(page, "Keep all");
  },
  async "a backup"(page) {
    await chooseBackup(page, backupText({ weapons: [record("b", "Spoils")], collections: [] }));
    return button(dialog(page), "Restore");
  },
  async "a new collection"(page) {
    await button(page, "New collection").click();
    await page.getByLabel("Collection name").fill("Spoils");
    return button(dialog(page), "Create");
  },
};

/** Presses a button, and goes to the credits before the database has answered. */
async function pressAndLeave(page, control) {
  await control.waitFor();
  const release = await holdDatabase(page);
  await control.click();
  await page.goto("#/credits");
  await expect(title(page)).toHaveText("Credits");
  await release();
}

test.describe("on a slow disk", () => {
  test.beforeEach(({ page }) => stock(page, [record("a", "Longsword")], [LOOT]));

  for (const [what, prepare] of Object.entries(SAVES)) {
    test(`saving ${what} offers it to someone who has moved on, and leaves them there`, async ({ page }) => {
      await pressAndLeave(page, await prepare(page));
      await expect(button(page, "Open")).toBeVisible();
      await expect(page).toHaveURL(/#\/credits$/);
      await button(page, "Open").click();
      await expect(title(page)).toHaveText("Armory");
      await expect(page.getByRole("link", { name: /^Spoils/ })).toBeVisible();
    });
  }

  test("deleting a collection leaves someone who has moved on where they are", async ({ page }) => {
    await page.goto("#/armory/loot");
    await button(page, "Edit").click();
    await pressAndLeave(page, button(dialog(page), "Delete"));
    await expect(page.getByText("Deleted Loot.")).toBeVisible();
    await expect(page).toHaveURL(/#\/credits$/);
  });

  test("a new collection is not called missing while it is being read back", async ({ page }) => {
    await expect(page.getByRole("link", { name: "Loot" })).toBeVisible();
    const save = await SAVES["a shop"](page);
    const releaseWrite = await holdDatabase(page);
    await save.click();
    const releaseRead = await holdDatabase(page);
    await releaseWrite();
    await expect(title(page)).toHaveText("Armory");
    await expect(page.getByText("Opening…")).toBeVisible();
    await releaseRead();
    await expect(page.getByRole("heading", { name: "Spoils" })).toBeVisible();
    await page.goto("#/armory/gone");
    await expect(page.getByText("There is no such collection")).toBeVisible();
  });

  test("text pasted while an import is being saved stays in the box", async ({ page }) => {
    const save = await SAVES["an import"](page);
    const release = await holdDatabase(page);
    await save.click();
    await importBox(page).fill("Pike, 1d10 piercing");
    await release();
    await expect(page.getByText("Saved 1 weapon.")).toBeVisible();
    await expect(page).toHaveURL(/#\/import$/);
    await expect(importBox(page)).toHaveValue("Pike, 1d10 piercing");
    expect(await storedNames(page)).toEqual(["Longsword", "Spoils"]);
  });
});

test.describe("on a slow connection", () => {
  test.beforeEach(({ page }) => open(page));

  async function systemButton(page, name) {
    await button(page, /^Rule system/).click();
    const control = button(dialog(page), name);
    await control.waitFor();
    return control;
  }

  /** Lets the held scripts through, and waits until they have run. */
  async function arrive(page, held, release) {
    const url = (await held).url();
    release();
    await page.evaluate((url) => import(url).then(() => new Promise(requestAnimationFrame)), url);
  }

  for (const [how, callOff] of Object.entries({
    "another pick": (page) => button(dialog(page), /^5e/).click(),
    "closing the dialog": (page) => page.keyboard.press("Escape"),
  })) {
    test(`${how} calls off a system that is still on its way`, async ({ page }) => {
      const sigil = await systemButton(page, /^Sigil/);
      const release = await holdScripts(page);
      const held = page.waitForRequest("**/*.js");
      await sigil.click();
      await callOff(page);
      await expect(page.getByRole("dialog")).toHaveCount(0);
      await arrive(page, held, release);
      await expect(title(page)).toHaveText("5e construction");
    });
  }

  test("a surprise that comes late spares what was typed meanwhile", async ({ page }) => {
    const release = await holdScripts(page);
    const held = page.waitForRequest("**/*.js");
    await button(page, "Surprise me").click();
    await nameBox(page).fill("Mine");
    await arrive(page, held, release);
    await expect(card(page)).toContainText("Mine");
  });

  test("pointing at a screen's tab fetches it ahead of the click", async ({ page }) => {
    const tab = page.getByRole("link", { name: "Explore" });
    await Promise.all([page.waitForEvent("worker"), tab.hover()]);
    await expect(title(page)).toHaveText("5e construction");
  });

  test("a system or a surprise that cannot be fetched says so", async ({ page }) => {
    const sigil = await systemButton(page, /^Sigil/);
    await page.route("**/*.js", (route) => route.abort());
    await sigil.click();
    await expect(dialog(page).getByRole("alert")).toContainText("Check your connection");
    await page.keyboard.press("Escape");
    await button(page, "Surprise me").click();
    await expect(page.getByRole("status").filter({ hasText: "Check your connection" })).toBeVisible();
  });
});
