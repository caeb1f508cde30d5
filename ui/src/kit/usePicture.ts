import { useCallback } from "react";
import { commands } from "../bindings";
import type { PictureId } from "../bindings";
import { useFetched } from "./useFetched";

/** An address for an `<img>`, or `null` until it has come. A picture never changes under its id. */
export function usePicture(id: PictureId | null): string | null {
  const fetched = useFetched(
    useCallback(async () => ({ id, address: id === null ? null : await commands.picture(id) }), [id]),
    0,
  );
  return fetched?.id === id ? fetched.address : null;
}
