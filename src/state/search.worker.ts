import { expose } from "comlink";
import { readWeapons } from "../engine/formats/read.ts";
import type { Design } from "../engine/model/design.ts";
import { audit } from "../engine/search/audit.ts";
import { explore } from "../engine/search/explore.ts";
import { improvements } from "../engine/search/improve.ts";
import { nearest } from "../engine/search/nearest.ts";
import { stockShop } from "../engine/search/shop.ts";
import { closestStock } from "../engine/search/stock.ts";
import { sellersIn } from "../engine/search/wares.ts";
import { loadAllSystems } from "../engine/systems/registry.ts";

const searches = {
  ready: loadAllSystems,
  advise: (design: Design) => ({ stock: closestStock(design), better: improvements(design) }),
  audit,
  explore,
  nearest,
  readWeapons,
  sellersIn,
  stockShop,
};

export type Searches = typeof searches;

expose(searches);
