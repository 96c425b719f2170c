import { execSync } from "node:child_process";
import { PNG } from "pngjs";
import { serve } from "./support/site.ts";
import { button, cached, card, expect, open, pick, test } from "./support/test.ts";

test.use({ serviceWorkers: "allow" });

const script = (page) => page.locator("script[type=module]").last().getAttribute("src");

test("after one visit every screen and system works with the server stopped", async ({ page, context }) => {
  const site = await serve();
  await open(page, site.url);
  await cached(page);
  site.stop();

  const cold = await context.newPage();
  const failed = [];
  cold.on("requestfailed", (request) => failed.push(request.url()));
  for (const system of ["niche", "ere", "size-wield", "sigil", "free", "5e"]) {
    await open(cold, `${site.url}#/w/${system}/1?name=${system}`);
    await expect(card(cold).getByRole("heading").first()).toHaveText(system);
  }
  for (const name of ["Presets", "Picture", "Share", "Export"]) {
    await button(cold, name).click();
    await button(cold.getByRole("dialog"), "Close").click();
  }
  for (const name of ["Odds", "Roll", "Improve"]) {
    await button(cold, name).click();
    await expect(cold.getByRole("region", { name, exact: true })).not.toBeEmpty();
  }
  for (const screen of ["armory", "explore", "compare", "audit", "shop", "import", "print", "rules", "credits"]) {
    await cold.goto(`${site.url}#/${screen}`);
    await expect(cold.getByRole("heading", { level: 1 })).toHaveText(new RegExp(screen, "i"));
  }
  expect(failed).toEqual([]);
});

test("the manifest is valid and its icons are real, a maskable one among them", async ({ page, request }) => {
  await open(page);
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  const manifest = JSON.parse(data);
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ display: "standalone", start_url: "./" });
  expect(manifest.icons.map((icon) => icon.purpose)).toContain("maskable");
  for (const { src, sizes } of manifest.icons) {
    const { width, height } = PNG.sync.read(await (await request.get(src)).body());
    expect(`${width}x${height}`).toBe(sizes);
  }
});

test("an update waits for the user, keeps the draft and reloads no other tab", async ({ page, context }, testInfo) => {
  const nextBuild = testInfo.outputPath("next");
  execSync(`npx vite build --minify false --logLevel silent --outDir "${nextBuild}"`, {
    cwd: new URL("..", import.meta.url),
  });
  const site = await serve();
  await open(page, site.url);
  await cached(page);
  const oldScript = await script(page);
  const other = await context.newPage();
  await open(other, `${site.url}#/w/5e/1?name=Other`);
  await pick(page, "Proficiency", "Martial");

  site.deploy(nextBuild);
  await page.reload();
  await expect(button(page, "Update")).toBeVisible({ timeout: 30_000 });
  expect(await script(page)).toBe(oldScript);

  await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
  expect(await script(page)).not.toBe(oldScript);
  await expect(card(page)).toContainText("Martial piercing spear");
  expect(await script(other)).toBe(oldScript);

  await Promise.all([other.waitForEvent("load"), button(other, "Update").click()]);
  expect(await script(other)).not.toBe(oldScript);
  await expect(card(other)).toContainText("Other");
  site.stop();
});

test("the page may not call another host", async ({ page }) => {
  const other = await serve();
  await open(page);
  const blocked = await page.evaluate((url) => {
    fetch(url, { mode: "no-cors" }).catch(() => undefined);
    return new Promise((resolve) => addEventListener("securitypolicyviolation", (event) => resolve(event.blockedURI)));
  }, other.url);
  expect(blocked).toBe(other.url);
  other.stop();
});
