import { type ComponentProps, type InputEvent, type ReactNode, useState } from "react";

interface Props extends Omit<ComponentProps<"input">, "value" | "onChange"> {
  value: number | undefined;
  min: number;
  max: number;
  /** Takes fractions, written with a point or a comma. */
  decimal?: boolean;
  /** May be typed after a decimal. */
  unit?: string;
  /** Hears only numbers in range, and `undefined` for an emptied box that is not `required`. */
  onChange: (value: number | undefined) => void;
}

interface Typing {
  text: string;
  valid: boolean;
  /** The value that the text left in force. */
  stands: number | undefined;
  /** The value before any of it was typed. */
  before: number | undefined;
}

/** As the card writes them: "1,500". Any other comma is a decimal point. */
const THOUSANDS = "[1-9]\\d{0,2}(,\\d{3})+(?!\\d)(\\.\\d*)?";

const DECIMAL = {
  type: "text",
  role: "spinbutton",
  inputMode: "decimal",
  title: "A number such as 1,500 or 2.5",
} as const;

/** A number box would drop the minus sign that the card writes, and so flip the number. */
function plainMinus(event: InputEvent): void {
  if (!event.data.includes("−")) return;
  event.preventDefault();
  document.execCommand("insertText", false, event.data.replace("−", "-"));
}

/** Lets the user pass through "-" or "" on the way to a number, and says why one is refused. */
export function NumberInput({ value, decimal, unit = "", onChange, className = "", ...input }: Props): ReactNode {
  const [typing, setTyping] = useState<Typing>();
  const typed = typing?.stands === value ? typing : undefined;

  function take({ target }: { target: HTMLInputElement }): void {
    const text = target.value;
    const number =
      text === "" ? undefined : Number.parseFloat(text.replaceAll(",", text.match(`^${THOUSANDS}`) ? "" : ".")) || 0;
    const before = typed ? typed.before : value;
    const { valid } = target.validity;
    // Past an end it stops there, or the digits typed on the way would stand for it: 15 for 150.
    const end =
      Number(number) > input.max ? input.max : Number(number) < Math.min(0, input.min) ? input.min : undefined;
    // Nor do they stand for text that is refused: 1 for "1/2".
    const stands = end ?? (valid ? number : before);
    setTyping({ text, before, stands, valid: valid && end === undefined });
    if (stands !== value) onChange(stands);
    if (number !== undefined) target.reportValidity();
  }

  return (
    <input
      type="number"
      {...(decimal && { ...DECIMAL, pattern: `(${THOUSANDS}|\\d+[.,]?\\d*|[.,]\\d*) ?(${unit})?` })}
      {...input}
      className={`input [appearance:textfield] [&::-webkit-inner-spin-button]:appearance-none ${className}`}
      value={typed?.text ?? value ?? ""}
      aria-invalid={typed?.valid === false}
      onChange={take}
      onBeforeInput={plainMinus}
      onBlur={() => setTyping(undefined)}
    />
  );
}
