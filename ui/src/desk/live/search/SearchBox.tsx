import { useCallback } from "react";
import { commands } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { useGame } from "../context";
import { useStandingText } from "../player/standing";
import { NameSearch } from "./NameSearch";

/** A poker game's search box. */
export function SearchBox() {
  const { t } = useLocale();
  const { game, room, started, isOver, open, play, registerStranger } = useGame();
  const standingText = useStandingText();
  const search = useCallback((name: string) => commands.find(game.id, name, false), [game.id]);
  const hint = t(
    isOver ? "desk.search_over" : `${room.sit_and_go ? "sng" : "desk"}.search_${started ? "playing" : "registering"}`,
  );
  return (
    <NameSearch
      hint={hint}
      search={search}
      statusOf={({ standing }) => standing && standingText(standing)}
      cannotRegister={game.desk.cannot_register}
      onOpen={(candidate) => open({ kind: "player", candidate })}
      onRegister={(player) => play({ op: "register", players: [player] })}
      onRegisterStranger={registerStranger}
      onList={(text) => open({ kind: "list", text })}
      onTyping={() => open(null)}
    />
  );
}
