import type { Description, Evaluation } from "../../model/evaluation.ts";
import { srdProperties } from "../../model/srd.ts";
import { capitalise } from "../../model/words.ts";
import { type Build, isMelee } from "./fields.ts";

export function describe(build: Build, evaluation: Evaluation): Description {
  const construction = build.construction === "standard" ? "" : `, ${build.construction}`;
  return {
    typeLine: `${capitalise(build.proficiency)} ${isMelee(build) ? "melee" : "ranged"} weapon${construction}`,
    properties: srdProperties(evaluation),
  };
}
