import { type Build, FORMS, melee, ranged } from "./fields.ts";
import { handsOf } from "./parts.ts";

type Keyword = Build["keywords"][number];

interface KeywordRule {
  /** Whether a weapon that fits gets the keyword by itself, is offered it, or is only checked. */
  given?: "always" | "suggested";
  /** Ends the sentence "The Bow keyword is for…". */
  meaning: string;
  fits: (build: Build) => boolean;
}

function isKind(build: Build, ...kinds: Build["ranged.kind"][]): boolean {
  return FORMS[build.form].halves.includes(ranged) && kinds.includes(build[ranged.kind]);
}

/** Keywords for the fighting style go by the melee half, where there is one. */
function styleOf(build: Build): string {
  return build[melee.finesse] ? "light" : handsOf(build, build.form === "ranged" ? ranged : melee);
}

function always(meaning: string, fits: KeywordRule["fits"]): KeywordRule {
  return { given: "always", meaning, fits };
}

function suggested(meaning: string, fits: KeywordRule["fits"]): KeywordRule {
  return { given: "suggested", meaning, fits };
}

export const KEYWORD_RULES: Partial<Record<Keyword, KeywordRule>> = {
  bow: always("bows", (build) => isKind(build, "bow")),
  crossbow: always("crossbows", (build) => isKind(build, "crossbow")),
  firearm: always("firearms", (build) => isKind(build, "firearm")),
  sling: always("slings", (build) => isKind(build, "sling")),
  trigger: always("crossbows and firearms", (build) => isKind(build, "crossbow", "firearm")),
  projectile: always("weapons that use ammunition", (build) =>
    isKind(build, "bow", "crossbow", "firearm", "sling", "other"),
  ),
  throwing: always(
    "weapons that are thrown or that throw",
    (build) => build[melee.aerodynamic] || isKind(build, "thrown", "sling", "other"),
  ),
  shield: always("shields", (build) => build[melee.shield] !== "none"),
  light: suggested("light and finesse weapons", (build) => styleOf(build) === "light"),
  balanced: suggested("one-handed weapons without Finesse", (build) => styleOf(build) === "one-handed"),
  heavy: suggested("two-handed weapons without Finesse", (build) => styleOf(build) === "two-handed"),
  polearm: suggested("weapons with Reach", (build) => build[melee.features].includes("reach")),
  blade: {
    meaning: "edged melee weapons, most of which slash",
    fits: (build) =>
      build.form !== "ranged" && (build[melee.type] !== "bludgeoning" || build[melee["extra-type"]] !== "none"),
  },
  hammer: {
    meaning: "bludgeoning weapons",
    fits: (build) =>
      FORMS[build.form].ends.some((end) => [build[end.type], build[end["extra-type"]]].includes("bludgeoning")),
  },
};

export function keywordsGiven(build: Build, given: KeywordRule["given"]): Keyword[] {
  // Few simple weapons are Heavy, so it is allowed on them but not offered.
  const skipped = build.proficiency === "simple" ? "heavy" : undefined;
  return Object.entries(KEYWORD_RULES)
    .filter(([keyword, rule]) => rule.given === given && keyword !== skipped && rule.fits(build))
    .map(([keyword]) => keyword as Keyword);
}
