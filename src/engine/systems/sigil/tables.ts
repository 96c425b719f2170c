export const CLASSES = {
  light: { label: "Light", damage: 10, fight: -5 },
  medium: { label: "Medium", damage: 20, fight: -10 },
  heavy: { label: "Heavy", damage: 30, fight: -15 },
};

/** From the nearest out, each with its label and what it means. */
export const BANDS = {
  close: ["Close", "Within a stick's length"],
  near: ["Near", "Across a room or house"],
  medium: ["Medium", "Shouting distance"],
  far: ["Far", "A football field or two"],
} as const;

export type Band = keyof typeof BANDS;

export const BAND_ORDER = Object.keys(BANDS) as Band[];

export const SIGNIFICANT = { label: "Significant Wound", from: 20 };
export const GRIEVOUS = { label: "Grievous Wound", from: 50 };
export const WOUNDS = [{ label: "Lesser wound", from: 1 }, SIGNIFICANT, GRIEVOUS];

/** A roll of 100 against a failed defence. */
export const WIDEST_MARGIN = 100;
