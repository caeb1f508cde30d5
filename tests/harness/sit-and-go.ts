// Sets up a Sit & Go by sending requests directly.

import type { SngSettings } from "../../ui/src/bindings";
import type { SitAndGoTemplate } from "../../ui/src/kit/gameTypes";
import type { AppWindow } from "./window";

/** A game on the standard template, with these changes. */
export async function createSitAndGo(desk: AppWindow, name: string, changes: Partial<SngSettings>) {
  const [standard] = await desk.invoke<SitAndGoTemplate[]>("sit_and_go_templates");
  return desk.invoke<number>("create_sit_and_go", { name, settings: { ...standard.settings, ...changes } });
}
