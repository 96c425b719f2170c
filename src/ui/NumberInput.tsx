import { type ComponentProps, type ReactNode, useState } from "react";

interface Props extends Omit<ComponentProps<"input">, "value" | "onChange"> {
  value: number | undefined;
  /** Hears only valid numbers, and `undefined` for an emptied box that is not `required`. */
  onChange: (value: number | undefined) => void;
}

/** Lets the user pass through "-" or "" on the way to a number, and says why one is refused. */
export function NumberInput({ value, onChange, className = "", ...input }: Props): ReactNode {
  const [typing, setTyping] = useState<{ text: string; stands: number | undefined; valid: boolean }>();
  const typed = typing?.stands === value ? typing : undefined;
  return (
    <input
      type="number"
      {...input}
      className={`input [appearance:textfield] [&::-webkit-inner-spin-button]:appearance-none ${className}`}
      value={typed?.text ?? value ?? ""}
      aria-invalid={typed?.valid === false}
      onChange={({ target }) => {
        const { valid } = target.validity;
        const number = target.value === "" ? undefined : target.valueAsNumber + 0;
        setTyping({ text: target.value, stands: valid ? number : value, valid });
        if (valid) onChange(number);
        else if (target.value !== "") target.reportValidity();
      }}
      onBlur={() => setTyping(undefined)}
    />
  );
}
