import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** A path in the reference folder beside the checkout. Only `*.shared.test.ts` files may use it. */
export const sharedPath = (path) => fileURLToPath(new URL(`../../../../shared/${path}`, import.meta.url));

export const sharedJson = (path) => JSON.parse(readFileSync(sharedPath(path), "utf8"));
