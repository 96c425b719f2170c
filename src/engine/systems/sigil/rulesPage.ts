import type { RulesPage } from "../../model/system.ts";
import { signed } from "../../model/units.ts";
import { CLASSES } from "./tables.ts";

export const rulesPage: RulesPage = {
  intro:
    "A weapon is a weight class and, if it is ranged, a range band. Damage is the margin by which you win the check, plus the weapon's modifier, less the target's armour. “Medium” names both a weight class and a range band, and the two are unrelated.",
  credit: "The Runed Age and the Sigil System, by Stormforge Productions. The presets are ours.",
  sections: [
    {
      id: "classes",
      title: "Weight classes",
      text: [
        "Every weapon adds to the damage once it hits. A melee weapon also takes half as much off the Fight check; a ranged weapon leaves the Shoot check alone.",
      ],
      table: {
        columns: ["Weight class", "Damage", "Fight check"],
        rows: Object.values(CLASSES).map(({ label, damage, fight }) => [label, signed(damage), signed(fight)]),
      },
    },
    {
      id: "bands",
      title: "Range bands",
      text: [
        "A ranged weapon of any weight class can have any band, and can attack only targets in that band or nearer. Bands give no modifiers, and their distances suit the scene. A melee weapon's band is Close.",
      ],
      table: {
        columns: ["Range band", "Roughly"],
        rows: [
          ["Close", "Near enough to hit with a stick."],
          ["Near", "Inside one room or house: the range of a pistol or a throw."],
          ["Medium", "Much of a football field: you would have to shout."],
          ["Far", "One or two football fields. Past that you need a telescope."],
        ],
      },
    },
    {
      id: "wounds",
      title: "Wounds",
      text: [
        "Damage of 20 or more is a Significant Wound, and 50 or more a Grievous one. Against no armour, every hit in the Medium weight class is at least Significant, and a Heavy weapon is Grievous from a margin of 20.",
      ],
    },
    {
      id: "odds",
      title: "Attacks",
      text: [
        "The source does not say how an opposed check is resolved, so this is our assumption. Each side rolls d100 and succeeds at or under their skill, the attacker's after the Fight penalty. A failed defence counts as 0. A successful attack hits if its roll is the higher, and the difference is the margin.",
      ],
    },
  ],
  rulings: [
    {
      gap: "The threshold for a Grievous Wound is not stated.",
      ruling: "It is 50, since a Heavy weapon needs a margin of 20.",
    },
    { gap: "Damage from 1 to 19 has no name.", ruling: "We call it a lesser wound." },
    { gap: "Can a tie hit?", ruling: "No: a winning margin is at least 1." },
    { gap: "How does armour work?", ruling: "It comes off the damage, which is never below 0." },
    { gap: "A target beyond the weapon's band.", ruling: "The weapon is still legal, but its odds are 0." },
  ],
};
