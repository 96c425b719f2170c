import { Fragment, type ReactNode } from "react";

/** Short facts parted by dots. A line breaks between two of them before it breaks inside one, as in "20/×3". */
export function Phrases({ of }: { of: ReactNode[] }): ReactNode {
  return of.filter(Boolean).map((phrase, index, { length }) => (
    <Fragment key={index}>
      <span className="inline-block">
        {phrase}
        {index < length - 1 && "\u00a0·"}
      </span>{" "}
    </Fragment>
  ));
}
