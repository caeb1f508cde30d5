import { useCallback } from "react";
import type { PictureId } from "../bindings";
import { useFetched } from "./useFetched";

/**
 * An address for an `<img>`, or `null` until it has come. A picture never changes under its id. Each kind has its own
 * command to `fetch` it, because a projector may see the club's pictures and no player's.
 */
export function usePicture(id: PictureId | null, fetch: (id: PictureId) => Promise<string | null>): string | null {
  const fetched = useFetched(
    useCallback(async () => ({ id, address: id === null ? null : await fetch(id) }), [id, fetch]),
    0,
  );
  return fetched?.id === id ? fetched.address : null;
}
