import { useState } from "react";
import type { Paying } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { PlayerSearch } from "../../poker/player/PlayerSearch";
import { joinFacts, useStandingText } from "../../poker/player/standing";
import { useTournament } from "../context";
import { PayingLine } from "./PayingLine";
import { useAccountFacts } from "./useAccountFacts";

/** The search box, with a choice of how the next entry is paid. */
export function SearchBox() {
  const { t } = useLocale();
  const { game, started, money, open, play, registerStranger } = useTournament();
  const [standingText, accountFacts] = [useStandingText(), useAccountFacts()];
  // For one entry only: the next name is taken in the usual way again.
  const [paying, setPaying] = useState<Paying | null>(null);
  const { entry_cost, reentry_cost } = game.desk.floor;
  return (
    <PlayerSearch
      hint={t(started ? "desk.search_playing" : "desk.search_registering")}
      statusOf={(it) => it.standing && joinFacts([standingText(it.standing), ...accountFacts(it)])}
      price={paying ? t(`cash.paying_${paying}`) : money(entry_cost)}
      onOpen={(candidate) => open({ kind: "player", candidate, paying })}
      onRegister={(player) => play({ op: "register", player, paying })}
      onRegisterStranger={(name) => registerStranger(name, paying)}
      footer={entry_cost + reentry_cost > 0 && <PayingLine paying={paying} onChange={setPaying} />}
      onEmptied={() => setPaying(null)}
    />
  );
}
