import { useEffect } from "react";
import { Wall } from "./Wall";

const RELOAD_AFTER_MS = 1500;

/** Nobody can press a button on the wall, so after a fault it says that it is out of date, and reloads itself. */
export function Restarting() {
  useEffect(() => {
    const timer = window.setTimeout(() => location.reload(), RELOAD_AFTER_MS);
    return () => window.clearTimeout(timer);
  }, []);
  return <Wall frame={null} stale />;
}
