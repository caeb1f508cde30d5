import { useCallback } from "react";
import type { ReactNode } from "react";
import { commands } from "../../bindings";
import type { Brand, PictureId } from "../../bindings";
import { useFetched } from "../../kit/useFetched";
import { BrandContext, PLAIN } from "./context";

/** An id is never reused, so each picture is fetched once. */
function useBrandPicture(id: PictureId | null) {
  const fetch = useCallback(() => (id === null ? Promise.resolve(null) : commands.brandPicture(id)), [id]);
  const picture = useFetched(fetch, 0);
  return id === null ? null : picture;
}

export function BrandProvider({ brand, children }: { brand: Brand | undefined; children: ReactNode }) {
  const logo = useBrandPicture(brand?.logo ?? null);
  const background = useBrandPicture(brand?.background ?? null);
  return <BrandContext value={{ ...(brand ?? PLAIN), logo, background }}>{children}</BrandContext>;
}
