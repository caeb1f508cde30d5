import type { ReactNode } from "react";
import { commands } from "../bindings";
import type { Brand } from "../bindings";
import { BrandContext, PLAIN } from "./brand";
import { usePicture } from "./usePicture";

export function BrandProvider({ brand, children }: { brand: Brand | undefined; children: ReactNode }) {
  const logo = usePicture(brand?.logo ?? null, commands.brandPicture);
  const background = usePicture(brand?.background ?? null, commands.brandPicture);
  return <BrandContext value={{ ...(brand ?? PLAIN), logo, background }}>{children}</BrandContext>;
}
