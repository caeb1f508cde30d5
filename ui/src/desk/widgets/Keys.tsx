import { useLocale } from "../../kit/locale";
import { IS_MAC, macKeyFor } from "./platform";

const NAMED_KEYS = ["alt", "ctrl", "enter", "esc", "shift", "space"] as const;

/** A key or several, such as `Shift Enter`, under the names that the language gives them. */
export function Keys({ pressed }: { pressed: string }) {
  const { t } = useLocale();
  const names = pressed.replace(/\w+/g, (key) => {
    const named = NAMED_KEYS.find((name) => name === key.toLowerCase());
    return (IS_MAC ? macKeyFor(key) : undefined) ?? (named ? t(`keys.${named}`) : key);
  });
  return <kbd>{names}</kbd>;
}
