import type { ComponentType } from "react";
import { loadAllSystems } from "../engine/systems/registry.ts";
import { onDemand } from "../ui/onDemand.tsx";

type Load = () => Promise<{ default: ComponentType }>;

/** Any of these screens may meet a weapon of any system. */
function screen(load: Load): ComponentType {
  return onDemand(
    async () => (await Promise.all([load(), loadAllSystems()]))[0],
    <p className="p-16 text-center text-muted">Opening…</p>,
  );
}

/** Every screen but the builder, by the first part of its path. */
export const SCREENS = new Map<string, { title: string; Screen: ComponentType }>([
  ["armory", { title: "Armory", Screen: screen(() => import("../features/armory/ArmoryScreen.tsx")) }],
  ["c", { title: "Shared collection", Screen: screen(() => import("../features/armory/SharedCollectionScreen.tsx")) }],
  ["explore", { title: "Explore", Screen: screen(() => import("../features/explorer/ExplorerScreen.tsx")) }],
  ["compare", { title: "Compare", Screen: screen(() => import("../features/compare/CompareScreen.tsx")) }],
  ["audit", { title: "Audit", Screen: screen(() => import("../features/audit/AuditScreen.tsx")) }],
  ["shop", { title: "Stock a shop", Screen: screen(() => import("../features/shop/ShopScreen.tsx")) }],
  ["import", { title: "Import", Screen: screen(() => import("../features/import/ImportScreen.tsx")) }],
  ["print", { title: "Print", Screen: screen(() => import("../features/print/PrintScreen.tsx")) }],
  ["rules", { title: "Rules", Screen: screen(() => import("../features/rules/RulesScreen.tsx")) }],
  ["credits", { title: "Credits", Screen: screen(() => import("../features/rules/CreditsScreen.tsx")) }],
]);
