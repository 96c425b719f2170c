import { useEffect, useState } from "react";
import type { Pictured } from "./Band.tsx";

export interface Listed extends Pictured {
  id?: string;
  fetchImage?: () => Promise<string | undefined>;
}

/** A listed weapon's own picture, which the armory reads only once it is to be shown. */
export function useOwnPicture({ id, image, fetchImage }: Listed): string | undefined {
  const [fetched, setFetched] = useState<{ id?: string; image?: string }>();
  useEffect(() => {
    let wanted = true;
    fetchImage?.().then(
      (image) => wanted && setFetched({ id, image }),
      // The stock picture stands in.
      () => undefined,
    );
    return () => {
      wanted = false;
    };
  }, [id, fetchImage]);
  return fetchImage && fetched?.id === id ? fetched?.image : image;
}
