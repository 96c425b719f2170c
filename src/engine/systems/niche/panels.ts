import { PRICE_PANEL } from "../../model/commonFields.ts";
import { houseRulePanel, type Panel } from "../../model/system.ts";
import { type Build, type End, fields, type Half, type Id, melee, ranged, second } from "./fields.ts";
import { partName } from "./parts.ts";

function endPanels(end: End): Panel<Id>[] {
  return [
    { title: "Damage", help: "Each die step costs a point", fields: [end.damage, end.type] },
    { title: "Critical hits", help: "More often, or harder", fields: [end.threat, end.multiplier] },
  ];
}

function extraType(end: End): Panel<Id> {
  return {
    title: "Extra damage type",
    help: "A second way to wound",
    fields: [end["extra-type"], end["extra-mode"]],
    folded: true,
  };
}

function features(half: Half): Panel<Id> {
  return { title: "Weapon features", help: "Simple 1, martial 2, exotic 3", fields: [half.features] };
}

function qualities(half: Half): Panel<Id> {
  return {
    title: "Other qualities",
    help: "Strong, concealed, a tool",
    fields: [
      half.strong,
      half.counterbalance,
      half.nonlethal,
      half.concussive,
      half.tool,
      half.concealed,
      half.attached,
    ],
    folded: true,
  };
}

const MELEE_EXTRAS: Panel<Id>[] = [
  { title: "Throwing", help: "Give it a range", fields: [melee.aerodynamic, melee.range], folded: true },
  {
    title: "Grip",
    help: "Finesse, gauntlets and shields",
    fields: [melee.finesse, melee["short-grip"], melee["ease-of-grip"], melee.unarmed, melee.shield],
    folded: true,
  },
  qualities(melee),
];

const MELEE: Panel<Id>[] = [
  { title: "Hands", help: "More hands, more points", fields: [melee.hands] },
  ...endPanels(melee),
  features(melee),
  extraType(melee),
  ...MELEE_EXTRAS,
];

const RANGED: Panel<Id>[] = [
  { title: "Kind", help: "Sets the range and the reload", fields: [ranged.kind] },
  ...endPanels(ranged),
  { title: "Range and reload", help: "Slower gives points back", fields: [ranged.range, ranged.reload] },
  {
    title: "Handling",
    help: "Compact, steady, ammunition",
    fields: [ranged.compact, ranged.steady, ranged.ammunition],
    folded: true,
  },
  { ...features(ranged), folded: true },
  extraType(ranged),
  qualities(ranged),
];

const HOUSE_RULES = houseRulePanel(fields);

function formPanels(build: Build): Panel<Id>[] {
  const inPart = (end: End, panels: Panel<Id>[]): Panel<Id>[] =>
    panels.map((panel) => ({ ...panel, part: partName(build, end) }));
  switch (build.form) {
    case "melee":
      return MELEE;
    case "ranged":
      return RANGED;
    case "double":
      return [
        ...[melee, second].flatMap((end) => inPart(end, [...endPanels(end), extraType(end)])),
        { ...features(melee), help: "For both ends" },
        ...MELEE_EXTRAS,
      ];
    case "combination":
      return [...inPart(melee, MELEE), ...inPart(ranged, RANGED)];
  }
}

export function panels(build: Build): Panel<Id>[] {
  return [
    { title: "Form", help: "What sort of weapon it is", fields: ["form"] },
    { title: "Proficiency", help: "Sets the design points (DP)", fields: ["proficiency"] },
    ...formPanels(build),
    {
      title: "Tool",
      help: "Adds 3 × its price and 2 × its weight",
      fields: ["tool.name", "tool.price", "tool.weight"],
    },
    PRICE_PANEL,
    { title: "Keywords", help: "Its groups, at no cost", fields: ["keywords"], folded: true },
    HOUSE_RULES,
  ];
}
