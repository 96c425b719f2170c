import { create } from "zustand";

export interface ArmoryAlert {
  message: string;
  /** News that the user must not miss, though nothing failed. */
  calm?: boolean;
  /** What could not be stored, as a whole URL and as a file. */
  link?: string;
  file?: string;
}

/** It stays up until it is dismissed, or until what failed has been saved. */
export const useArmoryAlert = create<{ alert?: ArmoryAlert }>()(() => ({}));
