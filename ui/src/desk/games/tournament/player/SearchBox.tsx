import { useState } from "react";
import { useLocale } from "../../../../kit/locale";
import { Choice } from "../../../widgets/Field";
import { PlayerSearch } from "../../poker/player/PlayerSearch";
import { joinFacts, useStandingText } from "../../poker/player/standing";
import { useTournament, USUAL_ENTRY } from "../context";
import { PayingLine } from "./PayingLine";
import styles from "./player.module.css";
import { useAccountFacts } from "./useAccountFacts";
import { useEntryPrice } from "./useEntryPrice";

/** The search box, with a choice of how the next entry is taken. */
export function SearchBox() {
  const { t } = useLocale();
  const { game, started, open, play, registerStranger } = useTournament();
  const [standingText, accountFacts, priceOf] = [useStandingText(), useAccountFacts(), useEntryPrice()];
  // For one entry only: the next name is taken in the usual way again.
  const [terms, setTerms] = useState(USUAL_ENTRY);
  const { entry_cost, reentry_cost, entry_kinds } = game.desk.floor;

  const footer = (entry_cost + reentry_cost > 0 || entry_kinds.length > 0) && (
    <>
      {entry_kinds.length > 0 && (
        <div className={styles.paying}>
          <Choice
            label={t("league.entry_kind")}
            value={String(terms.kind ?? "")}
            options={[
              ["", t("league.usual_entry")],
              ...entry_kinds.map(({ number, name }) => [String(number), name] as const),
            ]}
            onChange={(kind) => setTerms({ ...terms, kind: kind ? Number(kind) : null })}
          />
        </div>
      )}
      <PayingLine paying={terms.paying} onChange={(paying) => setTerms({ ...terms, paying })} />
    </>
  );

  return (
    <PlayerSearch
      hint={t(started ? "desk.search_playing" : "desk.search_registering")}
      statusOf={(it) => it.standing && joinFacts([standingText(it.standing), ...accountFacts(it)])}
      price={priceOf(terms, false)}
      onOpen={(candidate) => open({ kind: "player", candidate, terms })}
      onRegister={(player) => play({ op: "register", player, ...terms })}
      onRegisterStranger={(name) => registerStranger(name, terms.paying, terms.kind)}
      footer={footer}
      onEmptied={() => setTerms(USUAL_ENTRY)}
    />
  );
}
