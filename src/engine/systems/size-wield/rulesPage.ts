import type { RulesPage } from "../../model/system.ts";
import { damageTable, PRINTED_ORDER } from "./tables.ts";

export const rulesPage: RulesPage = {
  intro:
    "Choose how a weapon wounds, whom it is made for, and how it is held. How it is fought with then sets the damage and the attack modifier.",
  credit: "These rules have no title and their author is unknown. “Size & Wield” is our name for them.",
  sections: [
    {
      id: "type",
      title: "Damage type",
      text: [
        "A weapon is bludgeoning, piercing or slashing. That is mostly flavour, though a GM may favour the right type for a job such as breaking a door.",
      ],
    },
    {
      id: "size",
      title: "Size and wield type",
      text: [
        "A weapon's size is that of the creature it was made for, and with its wield type gives the base damage.",
        "For each size that the wielder is larger, the wield type drops a step from two-handed to one-handed to off-hand; for each size smaller it rises. Past either end, the weapon cannot be used.",
      ],
      table: damageTable(PRINTED_ORDER),
    },
    {
      id: "fighting",
      title: "Ways of fighting",
      text: [
        "A two-handed weapon leaves no hand for another. A double-ended weapon is two-handed, and can also fight as a pair of one-handed weapons.",
      ],
      table: {
        columns: ["Way", "Damage", "Attack"],
        rows: [
          ["With a shield", "Base + Strength", "No change, and the shield still adds to AC"],
          ["Alone, in one hand", "Base + Strength", "+ Dexterity"],
          ["Two weapons", "Base + half the other's maximum + Strength", "−2 unless the other is off-hand"],
          ["Two-handed", "Base + twice Strength", "No change"],
          ["Both ends", "The one-handed die + half its maximum + Strength", "−2"],
        ],
      },
    },
    {
      id: "house-rules",
      title: "House rules",
      text: [
        "The d20 size order is ours and starts switched off. It puts Gargantuan before Colossal, and the dice stay where they are. A card built under it says so.",
      ],
    },
    {
      id: "odds",
      title: "Attacks",
      text: [
        "An attack hits when d20 plus its bonuses reaches the armour class. No roll hits or misses automatically. A hit deals at least 1, after every modifier.",
      ],
    },
  ],
  rulings: [
    {
      gap: "The table's header is one cell out of line.",
      ruling:
        "Nine sizes take the nine values, so Medium is 1d6, 1d8 and 1d10. Colossal comes before Gargantuan, as printed.",
    },
    { gap: "Does the die change with the wielder?", ruling: "No: only the wield type does." },
    { gap: "Half of an odd maximum.", ruling: "It is rounded down." },
    { gap: "Negative modifiers.", ruling: "They apply as they are, and negative Strength is doubled too." },
    { gap: "A double-ended weapon in larger hands.", ruling: "It is an ordinary one-handed or off-hand weapon." },
    { gap: "Crits, ranges and bonuses for damage types.", ruling: "The source gives none, and we add none." },
  ],
};
