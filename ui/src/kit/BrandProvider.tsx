import type { ReactNode } from "react";
import type { Brand } from "../bindings";
import { BrandContext, PLAIN } from "./brand";
import { useBrandPicture } from "./usePicture";

export function BrandProvider({ brand, children }: { brand: Brand | null | undefined; children: ReactNode }) {
  const logo = useBrandPicture(brand?.logo ?? null);
  const background = useBrandPicture(brand?.background ?? null);
  return <BrandContext value={{ ...(brand ?? PLAIN), logo, background }}>{children}</BrandContext>;
}
