import type { RulesPage } from "../../model/system.ts";
import { formatCoins, formatWeight } from "../../model/units.ts";
import { DICE, HEFTS } from "./tables.ts";

export const rulesPage: RulesPage = {
  intro:
    "Make one pick in each of six panels. Heft sets the starting die, price and weight, and the other picks adjust them. A step moves the die along 1, 1d4, 1d6, 1d8, 1d10, 1d12.",
  credit:
    "“Weapon Construction (5e)”, from jackalmage.pbworks.com. Presets and the meanings of properties come from the SRD 5.1.",
  sections: [
    {
      id: "heft",
      title: "Heft",
      text: [
        "A versatile weapon gains a step in two hands, but never on a throw. A heavy weapon takes two hands and must be martial.",
      ],
      table: {
        columns: ["Heft", "Die", "Price", "Weight"],
        rows: Object.values(HEFTS).map(({ label, die, cp, lb }) => [
          label,
          DICE[die] ?? "",
          formatCoins(cp),
          formatWeight(lb),
        ]),
      },
    },
    {
      id: "range",
      title: "Range",
      text: [
        "Every throw is made with one hand, which rules out two-handed and heavy weapons. An ammunition weapon cannot be versatile.",
      ],
      table: {
        columns: ["Range", "Effect"],
        rows: [
          ["Melee", "None."],
          ["Thrown melee", "Also flies 20/60 ft."],
          ["Thrown only", "Flies 20/60 ft and has no melee attack. A tenth of the price, a quarter of the weight."],
          [
            "Ammunition",
            "Shoots 30/120 ft in one hand or 80/320 ft in two. One step down, half the weight, and the price starts from 20 gp unless it is improvised.",
          ],
        ],
      },
    },
    {
      id: "damage",
      title: "Damage",
      text: [
        "Piercing changes nothing. Slashing doubles the price. Bludgeoning adds half to the weight, except on an ammunition weapon.",
      ],
    },
    {
      id: "proficiency",
      title: "Proficiency",
      text: ["Simple changes nothing. A martial weapon gains a step and costs five times as much."],
    },
    {
      id: "properties",
      title: "Properties",
      text: ["A weapon has at most one of these."],
      table: {
        columns: ["Property", "Needs", "Effect"],
        rows: [
          ["Finesse", "Light or one-handed", "Twice the price."],
          ["Reach", "Melee and martial", "One step down in two hands, two steps down in one."],
          ["Loading", "Ammunition", "One step up, twice the weight."],
        ],
      },
    },
    {
      id: "construction",
      title: "Construction",
      text: [
        "Standard changes nothing. All-metal doubles the price. An improvised weapon costs a tenth, and must be both simple and bludgeoning.",
      ],
    },
    {
      id: "house-rules",
      title: "House rules",
      text: ["These are ours and start switched off. A card built under any of them says so."],
      table: {
        columns: ["House rule", "Effect"],
        rows: [
          ["Two-handed throwing", "Two-handed and heavy weapons may be thrown, in two hands and with the same die."],
          ["Thrown reach", "A thrown melee weapon may have Reach."],
          ["Split the d12", "1d12 becomes 2d6, which builds the greatsword and the maul."],
          ["Two properties", "A second, different property, with its usual effects and limits. This builds the whip."],
        ],
      },
    },
    {
      id: "odds",
      title: "Attacks",
      text: [
        "An attack hits when d20 plus its bonus reaches the armour class. A natural 1 always misses. A natural 20 always hits and rolls the dice twice; a flat 1 has no dice to roll. Damage is never below 0.",
      ],
    },
  ],
  rulings: [
    {
      gap: "The source caps a weapon's “overall value”, but gives nothing a value.",
      ruling: "It is left over from the author's 3e rules and has no effect.",
    },
    {
      gap: "Steps could run off the end of the dice.",
      ruling: "All steps are summed first. Only illegal builds leave the ladder, and they stop at its end.",
    },
    {
      gap: "The order of price changes is not given.",
      ruling: "The starting price is set first and then multiplied. Nothing is rounded.",
    },
    { gap: "Can a two-handed weapon be thrown?", ruling: "No: a throw uses one hand." },
    { gap: "Does a thrown melee weapon count as melee for Reach?", ruling: "No." },
    {
      gap: "How does Reach work on a versatile weapon?",
      ruling: "Each grip takes its own steps, which gives 1d4 (1d8).",
    },
    { gap: "Versatile on a weapon that is only thrown.", ruling: "It is legal but does nothing." },
    { gap: "Can a ranged weapon have Finesse?", ruling: "Yes: only its heft matters." },
    { gap: "What else do Improvised and All-metal do?", ruling: "Nothing: they change only the price." },
  ],
};
