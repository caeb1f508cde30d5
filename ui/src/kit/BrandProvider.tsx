import { useEffect } from "react";
import type { ReactNode } from "react";
import type { Brand, OwnSound } from "../bindings";
import { loadOwnSounds } from "./sounds/ownSounds";
import { BrandContext, PLAIN } from "./brand";
import { useBrandPicture } from "./usePicture";

export function BrandProvider({ brand, children }: { brand: Brand | null | undefined; children: ReactNode }) {
  const logo = useBrandPicture(brand?.logo ?? null);
  const background = useBrandPicture(brand?.background ?? null);
  const sounds = JSON.stringify(brand?.sounds ?? []);
  useEffect(() => loadOwnSounds(JSON.parse(sounds) as OwnSound[]), [sounds]);
  return <BrandContext value={{ ...(brand ?? PLAIN), logo, background }}>{children}</BrandContext>;
}
