import type { ReactNode } from "react";

export default function ShopScreen(): ReactNode {
  return null;
}
