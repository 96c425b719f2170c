import { loadAllSystems } from "./systems/registry.ts";

export { distribution } from "./dice/distribution.ts";
export { dropChance } from "./dice/dropChance.ts";
export { type Odds, type OddsOptions, odds } from "./dice/odds.ts";
export { fromLink, type LinkResult, toLink } from "./formats/link.ts";
export { type ReadOptions, type ReadResult, readWeapons } from "./formats/read.ts";
export { writeWeapons } from "./formats/write.ts";
export { toFreeEntry } from "./freeEntry.ts";
export type { Design } from "./model/design.ts";
export type { StatBlock } from "./model/statBlock.ts";

export { type Fix, fixes } from "./search/fixes.ts";
export { type Match, nearest } from "./search/nearest.ts";
export { statBlock } from "./sheet.ts";

// The page loads each system when it needs it; the package loads them all, so that its calls are synchronous.
await loadAllSystems();
