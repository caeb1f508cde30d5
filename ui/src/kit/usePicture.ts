// Addresses for an `<img>`, or `null` until they have come. A picture never changes under its id.

import { useCallback } from "react";
import { commands } from "../bindings";
import type { PictureId } from "../bindings";
import { useFetched } from "./useFetched";

function useLatest(id: PictureId | null, fetch: (id: PictureId) => Promise<string | null>) {
  return useFetched(
    useCallback(async () => ({ id, address: id === null ? null : await fetch(id) }), [id, fetch]),
    0,
  );
}

/** A player's, which is never shown in place of another's. */
export function usePicture(id: PictureId | null): string | null {
  const latest = useLatest(id, commands.picture);
  return latest?.id === id ? latest.address : null;
}

/** The logo or the background, which a projector may fetch too. The old one stays up until the new one has come. */
export function useBrandPicture(id: PictureId | null): string | null {
  const latest = useLatest(id, commands.brandPicture);
  return id === null ? null : (latest?.address ?? null);
}
