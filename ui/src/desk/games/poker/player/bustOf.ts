import type { Command, PlayerId } from "../../../../bindings";

/** One player out, with no stack or knockout to note. */
export const bustOf = (player: PlayerId): Command => ({
  op: "eliminate",
  players: [{ player, stack: null }],
  button: null,
});
