import { backupText } from "../src/engine/formats/backup.ts";
import { toCollectionLink } from "../src/engine/formats/collectionLink.ts";
import { weaponRecord } from "../src/engine/formats/records.ts";
import { toLink } from "../src/engine/index.ts";
import { coast } from "../src/engine/testing/coast.ts";
import { compareLink } from "../src/features/compare/link.ts";
import { chooseBackup, dialog, listed, save } from "./support/armory.ts";
import { button, expect, open, pick, test, title, warnings } from "./support/test.ts";

/** Words that only the layer, the comparison of two versions, the editor and the builder's notice hold. */
const RULEBOOK_CODE =
  /This is not a rulebook|The damage die would be|The rules that set a number|Check my rules|Keep these rules/;

/** The scripts with such words that the page or its worker has fetched. */
function rulebookScripts(context) {
  const fetched = [];
  context.on("response", (response) => response.url().endsWith(".js") && fetched.push(response));
  return async () => {
    const texts = await Promise.all(fetched.map(async (file) => (await context.request.get(file.url())).text()));
    return fetched.filter((_, at) => RULEBOOK_CODE.test(texts[at])).map((file) => file.url());
  };
}

test.describe(() => {
  test.use({ idles: true });

  test("a visitor fetches the code for rulebooks only on meeting one", async ({ page, context }) => {
    const scripts = rulebookScripts(context);
    const lastPart = page.waitForResponse(/CarryDialog/);
    await open(page);
    await pick(page, "Heft", "Heavy");
    await warnings(page).getByRole("button").first().click();
    await save(page);
    for (const name of [/^Magic/, "Odds", "Balance", "Convert"]) await page.getByRole("tab", { name }).click();
    await expect(page.getByText(/^Open it in/)).toBeVisible();
    await lastPart;
    for (const screen of ["Armory", "Play", "GM", "More", "Explore", "Compare", "Shop", "Print", "Rules"]) {
      await page.goto(`#/${screen}`);
      await expect(title(page)).toContainText(screen, { ignoreCase: true });
    }
    await page.waitForLoadState("networkidle");
    expect(await scripts()).toEqual([]);

    await page.goto(toLink({ system: "5e", rulebook: coast, choices: {} }));
    await expect(button(page, "Keep these rules")).toBeVisible();
    expect(await scripts()).toHaveLength(2);
  });
});

const designs = [
  { system: "pf1", name: "Falcata", choices: {} },
  { system: "5e", rulebook: coast, name: "Tidecutter", choices: { "book.extras": ["parry"] } },
];

test("any screen fetches the rules of the first weapon that needs them", async ({ page }) => {
  const items = designs.map((design) => ({ design, quantity: 1 }));
  for (const link of [toCollectionLink({ name: "Stall", markup: 0, items }).link, compareLink(designs)]) {
    await page.goto("about:blank");
    await page.goto(link);
    await expect(page.getByRole("main").getByText("Tidecutter").first()).toBeVisible();
  }

  await page.goto("about:blank");
  await page.goto("#/armory");
  await chooseBackup(
    page,
    backupText({ weapons: designs.map((design, at) => weaponRecord(design.name, design, 9 - at)) }),
  );
  await button(dialog(page), "Restore").click();
  await expect(listed(page)).toHaveText(["Falcata", "Tidecutter"]);
  await page.reload();
  await expect(listed(page)).toHaveText(["Falcata", "Tidecutter"]);
});
