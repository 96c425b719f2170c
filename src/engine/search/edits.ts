import { type ChoicesOf, type Field, sameValue, toggled, type Value, valueLabel } from "../model/fields.ts";
import { type LoadedSystem, resolve } from "../model/system.ts";

/** One thing that a user could do: set a field, or add or remove one item of a list. */
export interface Edit {
  id: string;
  /** Edits with the same key are alternatives: the field's id, plus the item for a list. */
  key: string;
  value: Value | undefined;
}

function nearestFirst<T>(values: T[], current: T): T[] {
  const here = values.indexOf(current);
  const distance = (value: T): number => Math.abs(values.indexOf(value) - here);
  return values.filter((value) => value !== current).sort((a, b) => distance(a) - distance(b));
}

/** Every single edit of a field, the smallest first. Typed values can only be reset. */
export function editsOf(id: string, field: Field, current: Value | undefined): Edit[] {
  const set = (value: Value | undefined): Edit => ({ id, key: id, value });
  switch (field.kind) {
    case "one":
      return nearestFirst<Value | undefined>(
        field.options.map((option) => option.id),
        current,
      ).map(set);
    case "count":
      return nearestFirst(
        Array.from({ length: field.max - field.min + 1 }, (_, index) => field.min + index),
        Number(current),
      ).map(set);
    case "list":
      return field.options.map((option) => ({
        id,
        key: `${id} ${option.id}`,
        value: toggled(current as string[], option.id),
      }));
    case "toggle":
      return [set(!current)];
    default:
      return current === field.default ? [] : [set(field.default)];
  }
}

function describeChange(field: Field, before: Value | undefined, after: Value | undefined): string {
  if (field.kind === "toggle") return `${after ? "Add" : "Drop"} ${field.label}`;
  if (field.kind === "text") return `Reset ${field.label}`;
  if (!Array.isArray(before) || !Array.isArray(after)) {
    return `${field.label}: ${valueLabel(field, before)} → ${valueLabel(field, after)}`;
  }
  const dropped = before.filter((item) => !after.includes(item));
  const added = after.filter((item) => !before.includes(item));
  const parts = [
    dropped.length > 0 && `Drop ${valueLabel(field, dropped)}`,
    added.length > 0 && `Add ${valueLabel(field, added)}`,
  ];
  return parts.filter(Boolean).join("; ");
}

/** The fields that differ between two sets of choices, each in words: "Heft: Heavy → Two-handed". */
export function describeEdits(system: LoadedSystem, from: Partial<ChoicesOf>, to: Partial<ChoicesOf>): string[] {
  const before = { ...system.defaults, ...from };
  const after = { ...system.defaults, ...to };
  const panels = system.panels(resolve(system, to));
  return Object.entries(system.fields).flatMap(([id, field]) => {
    if (sameValue(before[id], after[id])) return [];
    const part = panels.find((panel) => panel.fields.includes(id))?.part;
    return describeChange(field, before[id], after[id]) + (part ? ` (${part.toLowerCase()})` : "");
  });
}
