// A file of its own, so that the build can list here all that each screen needs, to be fetched at once.
// Those lists would not fit in the first screen.

export const SCREEN_CODE = {
  armory: () => import("../features/armory/ArmoryScreen.tsx"),
  c: () => import("../features/armory/SharedCollectionScreen.tsx"),
  explore: () => import("../features/explorer/ExplorerScreen.tsx"),
  compare: () => import("../features/compare/CompareScreen.tsx"),
  audit: () => import("../features/audit/AuditScreen.tsx"),
  shop: () => import("../features/shop/ShopScreen.tsx"),
  import: () => import("../features/import/ImportScreen.tsx"),
  print: () => import("../features/print/PrintScreen.tsx"),
  rules: () => import("../features/rules/RulesScreen.tsx"),
  credits: () => import("../features/rules/CreditsScreen.tsx"),
};
