import { useState } from "react";
import type { Paying } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { queries } from "../../../../kit/queries";
import { NameSearch } from "../../common/search/NameSearch";
import { entryOf } from "../../tournament/player/paying";
import { PayingLine } from "../../tournament/player/PayingLine";
import { useGame } from "../context";
import { joinFacts, useAccountFacts, useStandingText } from "./standing";

/** A poker game's search box. */
export function SearchBox() {
  const { t } = useLocale();
  const { game, room, started, isOver, money, open, play, registerStranger } = useGame();
  const [standingText, accountFacts] = [useStandingText(), useAccountFacts()];
  // For one entry only: the next name is taken in the usual way again.
  const [paying, setPaying] = useState<Paying | null>(null);
  const { entry_cost, reentry_cost } = game.desk.floor;

  const hint = t(
    isOver ? "desk.search_over" : `${room.sit_and_go ? "sng" : "desk"}.search_${started ? "playing" : "registering"}`,
  );
  return (
    <NameSearch
      hint={hint}
      search={(name) => queries.find(game.id, name, false)}
      statusOf={(it) => it.standing && joinFacts([standingText(it.standing), ...accountFacts(it)])}
      cannotRegister={game.desk.cannot_register}
      price={paying ? t(`cash.paying_${paying}`) : money(entry_cost)}
      onOpen={(candidate) => open({ kind: "player", candidate, paying })}
      onRegister={(player) => play(entryOf(player, paying))}
      onRegisterStranger={(name) => registerStranger(name, paying)}
      onList={(text) => open({ kind: "list", text })}
      onTyping={() => open(null)}
      footer={entry_cost + reentry_cost > 0 && <PayingLine paying={paying} onChange={setPaying} />}
      onEmptied={() => setPaying(null)}
    />
  );
}
