import { loadAllSystems } from "./systems/registry.ts";

export { fromLink, type LinkResult, toLink } from "./formats/link.ts";
export type { Design } from "./model/design.ts";
export type { StatBlock } from "./model/statBlock.ts";
export { type Fix, fixes } from "./search/fixes.ts";
export { statBlock } from "./sheet.ts";

// The page loads each system when it needs it; the package loads them all, so that its calls are synchronous.
await loadAllSystems();
