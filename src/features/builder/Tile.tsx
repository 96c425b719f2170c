import { memo, type ReactNode, useId } from "react";
import { toggled, type Value } from "../../engine/model/fields.ts";
import { resolve } from "../../engine/model/system.ts";
import { systemOf } from "../../engine/systems/registry.ts";
import { choose, useDraft } from "../../state/draft.ts";
import { Icon } from "../../ui/Icon.tsx";

interface HintProps {
  changes?: string;
  problem?: string;
}

/** What a pick would do. Its height is fixed, so that nothing moves as the hints change. */
export function Hint({ id, changes, problem }: HintProps & { id: string }): ReactNode {
  return (
    <span id={id} className="line-clamp-2 h-8 text-xs text-muted">
      {problem && (
        <span className="font-medium text-danger">
          <Icon id="i-triangle-alert" className="mr-1 inline align-[-0.2em]" />
          {problem}
          {changes && " · "}
        </span>
      )}
      {changes}
    </span>
  );
}

interface Props extends HintProps {
  kind: "one" | "list" | "toggle";
  field: string;
  option: string;
  label: string;
  help?: string;
  checked: boolean;
  /** Keeps room for a hint. */
  hinted: boolean;
}

/** A field's value once one of its tiles is tapped. */
export function afterPick(value: Value | undefined, option: string): Value {
  if (Array.isArray(value)) return toggled(value, option);
  return typeof value === "boolean" ? !value : option;
}

function pick(field: string, option: string): void {
  const { system, choices } = useDraft.getState().design;
  const value = resolve(systemOf(system), choices)[field];
  choose({ [field]: afterPick(value, option) });
}

/** One option. Its props are all plain values, so only the tiles that a pick affects are drawn again. */
export const Tile = memo(function Tile({
  kind,
  field,
  option,
  label,
  help,
  checked,
  hinted,
  changes,
  problem,
}: Props): ReactNode {
  const id = useId();
  return (
    <label className={`tile ${problem ? "border-dashed has-checked:border-danger has-checked:shadow-none" : ""}`}>
      <span className="flex items-center gap-1.5 font-semibold">
        <input
          type={kind === "one" ? "radio" : "checkbox"}
          name={field}
          value={option}
          checked={checked}
          aria-label={label}
          aria-describedby={`${help ? `${id}help ` : ""}${hinted ? id : ""}` || undefined}
          onChange={() => pick(field, option)}
        />
        {label}
      </span>
      {help && (
        <span id={`${id}help`} className="grow text-xs">
          {help}
        </span>
      )}
      {hinted && <Hint id={id} changes={changes} problem={problem} />}
    </label>
  );
});
