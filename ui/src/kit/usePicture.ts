// Hooks that give a picture's URL for an `<img>`, or `null` while it is being fetched.

import type { PictureId } from "../bindings";
import { queries } from "./queries";
import { useQueryAt } from "./useQueryAt";

/** A picture never changes under its id, so it is fetched once. */
const ONLY_EDITION = 0;

/** A player's portrait, which is never shown in place of another player's. */
export function usePicture(id: PictureId | null): string | null {
  const { value, isCurrent } = useQueryAt(id === null ? null : queries.picture(id), ONLY_EDITION);
  return isCurrent ? value : null;
}

/** The logo or the background, which a projector may fetch too. The old one stays up until the new one has come. */
export function useBrandPicture(id: PictureId | null): string | null {
  return useQueryAt(id === null ? null : queries.brandPicture(id), ONLY_EDITION).value;
}
