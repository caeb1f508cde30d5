import { useState } from "react";
import type { GameKind } from "../../../../bindings";

const kept = new Map<GameKind, Map<string, unknown>>();

/** As `useState`, for a new game's form. The value is still there after a visit to another screen. */
export function useKept<Value>(game: GameKind | null, name: string, first: Value): [Value, (it: Value) => void] {
  const [value, setValue] = useState(() => {
    const values = game && kept.get(game);
    return values?.has(name) ? (values.get(name) as Value) : first;
  });
  function keep(value: Value) {
    if (game) kept.set(game, (kept.get(game) ?? new Map<string, unknown>()).set(name, value));
    setValue(value);
  }
  return [value, keep];
}

/** Once its game is made, a form starts afresh. */
export function forgetForm(game: GameKind): void {
  kept.delete(game);
}
