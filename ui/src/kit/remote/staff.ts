import { identifyAs } from "./send";
import { stored } from "./stored";

export const staffToken = stored("gyoji-token");

/** A device that has been revoked, or has lapsed, goes back to the page that pairs it. */
export function identifyAsStaff(onUnknown = () => location.replace("/")): void {
  identifyAs({
    key: staffToken.get,
    onUnknown() {
      staffToken.set(null);
      onUnknown();
    },
  });
}
