import { readFileSync } from "node:fs";
import {
  chooseBackup,
  dialog,
  downloaded,
  listed,
  record,
  save,
  stock,
  stored,
  storedNames,
  weaponLink,
} from "./support/armory.ts";
import { button, expect, expectAccessible, open, test } from "./support/test.ts";

const FROZEN = readFileSync(new URL("../src/engine/formats/fixtures/backup-1.json", import.meta.url), "utf8");
const { weapons, collections } = JSON.parse(FROZEN);
const backupOf = (weapons) => JSON.stringify({ ...JSON.parse(FROZEN), weapons, collections: [] });
const byId = (records) => records.toSorted((a, b) => (a.id < b.id ? -1 : 1));

async function restore(page, text) {
  await chooseBackup(page, text);
  await button(dialog(page), "Restore").click();
}

test("records from the first release open, and one click backs them all up and notes the date", async ({ page }) => {
  await page.clock.setFixedTime("2027-03-04T12:00");
  await stock(page, weapons, collections);
  await expect(page.getByText("14 weapons")).toBeVisible();
  await expect(page.getByText("Last backup: never")).toBeVisible();
  expect(JSON.parse(await downloaded(page, button(page, "Back up")))).toMatchObject({
    weapons: byId(weapons),
    collections,
  });
  await expect(page.getByText("Last backup: 4 Mar 2027")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Last backup: 4 Mar 2027")).toBeVisible();
});

test("a restore is previewed, merges, adds nothing a second time and can be undone", async ({ page }) => {
  const mine = [record("mine", "Mine"), record("weapon-1", "Edited since"), { ...weapons[1], deletedAt: 5 }];
  await stock(page, mine);
  await chooseBackup(page, `\ufeff${FROZEN}`);
  await expect(dialog(page).getByRole("listitem")).toHaveText([
    /12 weapons and 1 collection to add/,
    /1 weapon with another version.*Battleaxe/,
    /1 weapon to bring back.*Flail/,
    /1 weapon to add to your bin.*Broken Oar/,
  ]);
  await expectAccessible(page);
  expect(await stored(page)).toEqual(mine);
  await button(dialog(page), "Restore").click();
  await expect(page.getByText("16 weapons")).toBeVisible();

  await chooseBackup(page, FROZEN);
  await expect(dialog(page)).toContainText("nothing to add");
  await button(dialog(page), "Done").click();
  await button(page, "Undo the restore").click();
  await expect(listed(page)).toHaveCount(2);
  expect(await stored(page)).toEqual(mine);
  expect(await stored(page, "collections")).toEqual([]);
});

test("undoing a restore spares a weapon that was edited since", async ({ page }) => {
  await open(page, "#/armory");
  await restore(page, backupOf([record("a", "Kept"), record("b", "Undone")]));
  await weaponLink(page, "Kept").click();
  await save(page, "Kept and edited");
  await page.getByRole("link", { name: "Armory" }).click();
  await button(page, "Undo the restore").click();
  await expect(listed(page)).toHaveText(["Kept and edited"]);
});

test("a restore that fails part of the way stores nothing", async ({ page }) => {
  await stock(page, [record("mine", "Mine")]);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value) {
      if (value.id === "weapon-9") throw new DOMException("No room.", "QuotaExceededError");
      return put.call(this, value);
    };
  });
  await restore(page, FROZEN);
  await expect(page.getByRole("alert")).toContainText("storage is full");
  expect(await storedNames(page)).toEqual(["Mine"]);
});

test("records that cannot be read are restored untouched", async ({ page }) => {
  const flawed = [record("a", "Future", { phase: 3 }, { version: 7, extra: { deep: [1] } }), { id: "b", junk: true }];
  await open(page, "#/armory");
  await restore(page, backupOf(flawed));
  await expect(page.getByText("2 records could not be read")).toBeVisible();
  expect(await stored(page)).toEqual(flawed);
});

test("a file that is too large, cut off or of another kind is refused with the cause", async ({ page }) => {
  await open(page, "#/armory");
  for (const [text, cause] of [
    [FROZEN.slice(0, 500), "cut off"],
    ['{"name":"Sword"}', "not a Weapon Workshop backup"],
    [FROZEN.replace('"format":1', '"format":2'), "newer version"],
    [backupOf(Array(50_001).fill({})), "more than 50,000 weapons"],
    [Buffer.from(FROZEN, "latin1"), "UTF-8"],
    [" ".repeat(21 * 1024 * 1024), "larger than 20 MB"],
  ]) {
    await chooseBackup(page, text);
    await expect(page.getByRole("alert")).toContainText(cause);
    await page.keyboard.press("Escape");
  }
  expect(await stored(page)).toEqual([]);
});

test("the crash screen offers the raw data, as a backup", async ({ page }) => {
  await stock(page, weapons, collections);
  await expect(listed(page).first()).toBeVisible();
  await page.route(/\.js$/, (route) => route.abort());
  await page.goto("#/rules");
  await expect(page.getByRole("heading", { name: "Something broke" })).toBeVisible();
  await page.unrouteAll();
  const raw = JSON.parse(await downloaded(page, button(page, "Download raw data")));
  expect(raw).toEqual({ ...JSON.parse(FROZEN), weapons: byId(weapons) });
});

test("undoing a restore leaves an edited collection its weapons", async ({ page }) => {
  const shop = { format: 1, id: "shop", name: "Shop", markup: 0, items: [{ id: "a", quantity: 1 }] };
  const restored = [record("a", "Stocked"), record("b", "Undone")];
  await open(page, "#/armory");
  await restore(page, JSON.stringify({ ...JSON.parse(FROZEN), weapons: restored, collections: [shop] }));
  await page.getByRole("link", { name: "Shop", exact: true }).click();
  await page.getByRole("spinbutton").fill("3");
  await page.keyboard.press("Tab");
  await expect.poll(() => stored(page, "collections")).toMatchObject([{ items: [{ quantity: 3 }] }]);
  await button(page, "Undo the restore").click();
  await expect(page.getByText("Kept 1 weapon that your collections hold")).toBeVisible();
  await expect(listed(page)).toHaveText(["Stocked"]);
  expect(await storedNames(page)).toEqual(["Stocked"]);
});

test("a backup with a deeply nested record is refused", async ({ page }) => {
  await open(page, "#/armory");
  await chooseBackup(page, backupOf([{ id: "a", deep: "here" }]).replace('"here"', "[".repeat(1e5) + "]".repeat(1e5)));
  await expect(dialog(page)).toContainText("nested more than 100 levels deep");
});
