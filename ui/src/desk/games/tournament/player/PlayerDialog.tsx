import { Coins, RotateCcw } from "lucide-react";
import { useState } from "react";
import type { Paying, Person } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Button } from "../../../widgets/Button";
import { Hint } from "../../../widgets/Text";
import type { CandidateProps } from "../../poker/context";
import { mayEnter, PlayerDialogFrame, WhyNoReentry } from "../../poker/player/PlayerDialogFrame";
import { useTournament } from "../context";
import { useTable } from "../tables/useTable";
import { BountyDialog } from "./BountyDialog";
import { OtherActions } from "./OtherActions";
import styles from "./player.module.css";
import { useAccountFacts } from "./useAccountFacts";
import { useDigitKeys } from "./useDigitKeys";

/** Far apart, so that a slip of the finger does nothing. */
const KEYS = { rebuy: 1, addOn: 5, bust: 0 };

/** While a player at a table may rebuy, Enter does nothing and the dialog stays until it is answered. */
export function PlayerDialog({ candidate, paying, onClose }: CandidateProps & { paying: Paying | null }) {
  const { t } = useLocale();
  const { game, room, isOver, money, closeAndPlay } = useTournament();
  const accountFacts = useAccountFacts();
  const [asksWho, setAsksWho] = useState(false);
  const { person, standing, actions } = candidate;
  const player = person.id;
  // Fetched in advance, so that the table is known by the time a seat's key is pressed.
  const table = useTable(room.floor.bounty ? (standing?.seat?.table ?? null) : null);
  const [mayBust, mayRebuy, mayAddOn] = (["bust", "rebuy", "add_on"] as const).map((it) => actions.includes(it));
  const mustChoose = mayBust && mayRebuy;
  const costs = game.desk.floor;

  function knockOut(by: Person[]) {
    const players = [{ player, stack: null, by: by.map(({ id }) => id) }];
    closeAndPlay({ op: "eliminate", players });
  }
  const bust = () => (room.floor.bounty ? setAsksWho(true) : closeAndPlay({ op: "eliminate", players: [{ player }] }));
  const buy = (op: "rebuy" | "add_on") => closeAndPlay({ op, player, owing: null });

  useDigitKeys((digit) => {
    if (asksWho) return false;
    if (digit === KEYS.rebuy) return mayRebuy && (() => buy("rebuy"));
    if (digit === KEYS.addOn) return mayAddOn && (() => buy("add_on"));
    return digit === KEYS.bust && mustChoose && bust;
  });

  if (asksWho) return <BountyDialog candidate={candidate} table={table} onAnswer={knockOut} onClose={onClose} />;

  const rebuy = mayRebuy && (
    <>
      <Button size="large" icon={RotateCcw} className={styles.rebuy} onClick={() => buy("rebuy")}>
        <span>
          {t("cash.action_rebuy")} · {money(costs.rebuy_cost)}
          <small>
            {t(mayBust ? "cash.rebuy_stays" : "cash.rebuy_returns", { count: room.floor.rebuys?.chips ?? 0 })}
          </small>
        </span>
        <kbd>{KEYS.rebuy}</kbd>
      </Button>
      {mustChoose && <p className={styles.or}>{t("cash.or_no_rebuy")}</p>}
    </>
  );

  return (
    <PlayerDialogFrame
      candidate={candidate}
      facts={accountFacts(candidate)}
      price={paying ? t(`cash.paying_${paying}`) : money(standing ? costs.reentry_cost : costs.entry_cost)}
      onRegister={() => closeAndPlay({ op: "register", player, paying })}
      onBust={bust}
      bustKey={mustChoose ? KEYS.bust : undefined}
      above={rebuy}
      onClose={onClose}
    >
      {mayAddOn && (
        <Button size="large" icon={Coins} onClick={() => buy("add_on")}>
          {t("cash.action_add_on")} · {money(costs.add_on_cost)}
          <kbd>{KEYS.addOn}</kbd>
        </Button>
      )}
      {isOver && (mayRebuy || mayEnter(candidate)) && <Hint>{t("cash.reopens")}</Hint>}
      {!mayRebuy && <WhyNoReentry candidate={candidate} />}
      <OtherActions candidate={candidate} />
    </PlayerDialogFrame>
  );
}
