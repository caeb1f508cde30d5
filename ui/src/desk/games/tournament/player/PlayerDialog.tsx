import { Coins, RotateCcw } from "lucide-react";
import { useState } from "react";
import type { Person } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Button } from "../../../widgets/Button";
import { Hint } from "../../../widgets/Text";
import type { CandidateProps } from "../../poker/context";
import { mayEnter, PlayerDialogFrame, WhyNoReentry } from "../../poker/player/PlayerDialogFrame";
import { useTournament } from "../context";
import type { EntryTerms } from "../context";
import { useTable } from "../tables/useTable";
import { BountyDialog } from "./BountyDialog";
import { OtherActions } from "./OtherActions";
import styles from "./player.module.css";
import { useAccountFacts } from "./useAccountFacts";
import { useDigitKeys } from "./useDigitKeys";
import { useEntryPrice } from "./useEntryPrice";

/** Far apart, so that a slip of the finger does nothing. */
const KEYS = { rebuy: 1, addOn: 5, furtherAddOns: [6, 7, 8], bust: 0 };

/** While a player at a table may rebuy, Enter does nothing and the dialog stays until it is answered. */
export function PlayerDialog({ candidate, terms, onClose }: CandidateProps & { terms: EntryTerms }) {
  const { t } = useLocale();
  const { game, room, isOver, money, closeAndPlay } = useTournament();
  const [accountFacts, priceOf] = [useAccountFacts(), useEntryPrice()];
  const [asksWho, setAsksWho] = useState(false);
  const { person, standing, actions } = candidate;
  const player = person.id;
  // Fetched in advance, so that the table is known by the time a seat's key is pressed.
  const table = useTable(room.floor.has_knockouts ? (standing?.seat?.table ?? null) : null);
  const [mayBust, mayRebuy, mayAddOn] = (["bust", "rebuy", "add_on"] as const).map((it) => actions.includes(it));
  const mustChoose = mayBust && mayRebuy;
  const costs = game.desk.floor;

  function knockOut(by: Person[]) {
    const players = [{ player, stack: null, by: by.map(({ id }) => id) }];
    closeAndPlay({ op: "eliminate", players });
  }
  const bust = () =>
    room.floor.has_knockouts ? setAsksWho(true) : closeAndPlay({ op: "eliminate", players: [{ player }] });
  const buy = (op: "rebuy" | "add_on") => closeAndPlay({ op, player, owing: null });
  const furtherAddOns = costs.add_on_kinds
    .filter(({ number }) => candidate.add_on_kinds.includes(number))
    .map((kind) => ({
      ...kind,
      key: KEYS.furtherAddOns[kind.number - 1],
      buy: () => closeAndPlay({ op: "add_on", player, owing: null, kind: kind.number }),
    }));

  useDigitKeys((digit) => {
    if (asksWho) return false;
    if (digit === KEYS.rebuy) return mayRebuy && (() => buy("rebuy"));
    if (digit === KEYS.addOn) return mayAddOn && (() => buy("add_on"));
    if (digit === KEYS.bust) return mustChoose && bust;
    return furtherAddOns.find(({ key }) => key === digit)?.buy;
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
      price={priceOf(terms, standing !== null)}
      onRegister={() => closeAndPlay({ op: "register", player, ...terms })}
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
      {furtherAddOns.map(({ number, name, cost, key, buy }) => (
        <Button key={number} icon={Coins} onClick={buy}>
          {name} · {money(cost)}
          {key && <kbd>{key}</kbd>}
        </Button>
      ))}
      {isOver && (mayRebuy || mayEnter(candidate)) && <Hint>{t("cash.reopens")}</Hint>}
      {!mayRebuy && <WhyNoReentry candidate={candidate} />}
      <OtherActions candidate={candidate} />
    </PlayerDialogFrame>
  );
}
