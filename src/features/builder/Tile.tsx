import { memo, type ReactNode, useId } from "react";
import { toggled, type Value } from "../../engine/model/fields.ts";
import { choiceIn, choose, useDraft } from "../../state/draft.ts";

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

  /** Keeps room for a hint. */
  hinted: boolean;
}

/** A field's value once one of its tiles is tapped. */
export function afterPick(value: Value | undefined, option: string): Value {
  if (Array.isArray(value)) return toggled(value, option);
  return typeof value === "boolean" ? !value : option;
}

export function isPicked(value: Value | undefined, option: string): boolean {
  return Array.isArray(value) ? value.includes(option) : value === option || value === true;
}

/** One option. Its props are all plain values, so only the tiles that a pick affects are drawn again. */
export const Tile = memo(function Tile({
  kind,
  field,
  option,
  label,
  help,
  hinted,
  changes,
  problem,
}: Props): ReactNode {
  const id = useId();
  const checked = useDraft((draft) => isPicked(choiceIn(draft, field), option));
  return (
    <label
      className={`tile ${hinted ? "justify-start" : ""} ${problem ? "border-dashed has-checked:border-danger [box-shadow:none]" : ""}`}
    >
      <span className="flex items-center gap-1.5 font-semibold">
        <input
          type={kind === "one" ? "radio" : "checkbox"}
          name={field}
          value={option}
          checked={checked}
          aria-label={label}
          aria-describedby={`${help ? `${id}help ` : ""}${hinted ? id : ""}` || undefined}
          onChange={() => choose({ [field]: afterPick(choiceIn(useDraft.getState(), field), option) })}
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
