import { type RefObject, useCallback, useEffect, useRef, useState } from "react";

interface CardView {
  /** On a phone, the card has been scrolled to. */
  atCard: boolean;
  toCard: () => void;
  /** Back to the place in the form that the user left. */
  toForm: () => void;
}

/** Goes to the card's column and back on a phone, where it lies below the form. */
export function useCardView(column: RefObject<HTMLElement | null>): CardView {
  const [atCard, setAtCard] = useState(false);
  const placeInForm = useRef(0);
  useEffect(() => {
    const element = column.current;
    if (!element) return;
    const arrival = new IntersectionObserver((entries) => setAtCard(entries.at(-1)?.isIntersecting ?? false), {
      rootMargin: "0px 0px -55%",
    });
    arrival.observe(element);
    return () => arrival.disconnect();
  }, [column]);

  return {
    atCard,
    toCard() {
      placeInForm.current = scrollY;
      column.current?.scrollIntoView();
      column.current?.focus({ preventScroll: true });
    },
    toForm: useCallback(() => {
      scrollTo(0, placeInForm.current);
      column.current?.closest("main")?.focus({ preventScroll: true });
    }, [column]),
  };
}
