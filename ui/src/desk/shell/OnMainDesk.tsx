import type { ReactNode } from "react";
import { IS_REMOTE } from "../../kit/transport";

/** For controls that the host would refuse a second desk: files, monitors, restoring, erasing and deleting. */
export function OnMainDesk({ children }: { children: ReactNode }) {
  return IS_REMOTE ? null : children;
}
