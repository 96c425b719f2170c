import { loadAllSystems, SYSTEMS, systemOf } from "../../engine/systems/registry.ts";

await loadAllSystems();

export const RULES_PAGES = await Promise.all(
  SYSTEMS.map(async ({ id, title }) => ({ id, title, ...(await systemOf(id).rulesPage()) })),
);
