import { type Choices, type Fields, roleOf } from "../model/fields.ts";

/** Every count at its highest, every toggle on, every list full and every last option picked. */
export function maxedChoices(fields: Fields): Choices {
  const choices: Choices = {};
  for (const [id, field] of Object.entries(fields)) {
    if (roleOf(id) === "rule") continue;
    if (field.kind === "count") choices[id] = field.max;
    if (field.kind === "toggle") choices[id] = true;
    if (field.kind === "list") choices[id] = field.options.map((option) => option.id);
    if (field.kind === "one") choices[id] = field.options.at(-1)?.id ?? field.default;
  }
  return choices;
}
