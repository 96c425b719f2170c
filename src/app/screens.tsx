import type { ComponentType } from "react";
import { loadAllSystems } from "../engine/systems/registry.ts";
import { Opening } from "../ui/Opening.tsx";
import { onDemand } from "../ui/onDemand.tsx";
import type { SCREEN_CODE } from "./screenCode.ts";

type Id = keyof typeof SCREEN_CODE;

const TITLES: Record<Id, string> = {
  armory: "Armory",
  c: "Shared collection",
  explore: "Explore",
  compare: "Compare",
  audit: "Audit",
  shop: "Stock a shop",
  import: "Import",
  print: "Print",
  rules: "Rules",
  credits: "Credits",
};

/** Any of these screens may meet a weapon of any system. */
async function load(id: Id): Promise<{ default: ComponentType }> {
  const code = import("./screenCode.ts").then(({ SCREEN_CODE }) => SCREEN_CODE[id]());
  return (await Promise.all([code, loadAllSystems()]))[0];
}

/** Every screen but the builder, by the first part of its path. */
export const SCREENS = new Map(
  Object.entries(TITLES).map(([id, title]) => [id, { title, Screen: onDemand(() => load(id as Id), <Opening />) }]),
);
