import { expect } from "@playwright/test";

/** Prints a figure, and fails the run if it misses its goal. */
export function report(label, value, unit, { atMost, atLeast } = {}) {
  const goal = atMost !== undefined ? ` (at most ${atMost})` : atLeast !== undefined ? ` (at least ${atLeast})` : "";
  console.log(`  ${label}: ${Number(value.toPrecision(3))} ${unit}${goal}`);
  if (atMost !== undefined) expect.soft(value, label).toBeLessThanOrEqual(atMost);
  if (atLeast !== undefined) expect.soft(value, label).toBeGreaterThanOrEqual(atLeast);
}

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

/** The milliseconds that one call takes. */
export function time(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Slows the page's CPU to that of a cheap phone. */
export async function throttle(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return session;
}

/** Milliseconds from a click, or from typing `text`, until the next frame is painted. */
export function timeToPaint(locator, text) {
  return locator.evaluate(async (element, text) => {
    // A message posted in a frame arrives straight after its paint, where a timer may wait behind the page's own.
    const painted = () =>
      new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = resolve;
        requestAnimationFrame(() => port2.postMessage(0));
      });
    const start = performance.now();
    if (text === undefined) {
      element.click();
    } else {
      Object.getOwnPropertyDescriptor(element.constructor.prototype, "value").set.call(element, text);
      element.dispatchEvent(new Event("input", { bubbles: true }));
    }
    await painted();
    return performance.now() - start;
  }, text);
}
