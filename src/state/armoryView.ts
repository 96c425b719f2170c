import { remembered } from "./remembered.ts";

/** The columns that the user has chosen for the armory's table. */
export const [useColumnChoice, chooseColumns] = remembered("columns", {
  ids: ["system", "damage", "traits", "price", "legal", "savedAt"],
});
