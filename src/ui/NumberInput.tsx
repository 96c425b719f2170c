import { type ComponentProps, type ReactNode, useState } from "react";

interface Props extends Omit<ComponentProps<"input">, "value" | "onChange"> {
  value: number | undefined;
  min: number;
  max: number;
  /** Takes fractions, written with a point or a comma. */
  decimal?: boolean;
  /** Hears only numbers in range, and `undefined` for an emptied box that is not `required`. */
  onChange: (value: number | undefined) => void;
}

/** A comma before exactly three digits may mark thousands, so it is not taken. */
const DECIMAL = {
  type: "text",
  role: "spinbutton",
  inputMode: "decimal",
  pattern: "(?![1-9]\\d*,\\d{3}$)(\\d+[.,]?\\d*|[.,]\\d*)",
  title: "A number such as 1500 or 2.5",
} as const;

/** Lets the user pass through "-" or "" on the way to a number, and says why one is refused. */
export function NumberInput({ value, decimal, onChange, className = "", ...input }: Props): ReactNode {
  const [typing, setTyping] = useState<{ text: string; stands: number | undefined; valid: boolean }>();
  const typed = typing?.stands === value ? typing : undefined;

  function take({ target }: { target: HTMLInputElement }): void {
    const number = target.value === "" ? undefined : Number(target.value.replace(",", ".")) || 0;
    const { valid } = target.validity;
    // Past an end it stops there, or the digits typed on the way would stand for it: 15 for 150.
    const end =
      Number(number) > input.max ? input.max : Number(number) < Math.min(0, input.min) ? input.min : undefined;
    const stands = end ?? (valid ? number : value);
    setTyping({ text: target.value, stands, valid: valid && end === undefined });
    if (stands !== value) onChange(stands);
    if (number !== undefined) target.reportValidity();
  }

  return (
    <input
      type="number"
      {...(decimal && DECIMAL)}
      {...input}
      className={`input [appearance:textfield] [&::-webkit-inner-spin-button]:appearance-none ${className}`}
      value={typed?.text ?? value ?? ""}
      aria-invalid={typed?.valid === false}
      onChange={take}
      onBlur={() => setTyping(undefined)}
    />
  );
}
