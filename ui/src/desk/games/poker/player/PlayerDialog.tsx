import { Coins, RotateCcw, UserPlus, Users, UserX } from "lucide-react";
import { useState } from "react";
import type { Candidate, Command, Paying, Person } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { useDesk } from "../../../shell/context";
import { Button } from "../../../widgets/Button";
import { Dialog } from "../../../widgets/Dialog";
import { Hint } from "../../../widgets/Text";
import { BountyDialog } from "../../tournament/player/BountyDialog";
import { entryOf } from "../../tournament/player/paying";
import { useDigitKeys } from "../../tournament/player/useDigitKeys";
import { useTable } from "../../tournament/tables/useTable";
import { useGame } from "../context";
import { OtherActions } from "./OtherActions";
import styles from "./player.module.css";
import { joinFacts, useAccountFacts, useStandingText } from "./standing";

export interface CandidateProps {
  candidate: Candidate;
  onClose: () => void;
}

/** Far apart, so that a slip of the finger does nothing. */
const KEYS = { rebuy: 1, addOn: 5, bust: 0 };

/**
 * Everything that can be done with one player. Enter busts them, and Shift+Enter re-enters someone who is out. While a
 * player at a table may rebuy, Enter does nothing and the dialog stays until it is answered.
 */
export function PlayerDialog({ candidate, paying = null, onClose }: CandidateProps & { paying?: Paying | null }) {
  const { t, ordinal, award } = useLocale();
  const { describe } = useDesk();
  const { game, room, isOver, money, open, play } = useGame();
  const [standingText, accountFacts] = [useStandingText(), useAccountFacts()];
  const [asksWho, setAsksWho] = useState(false);
  const { person, standing, account, actions, cannot_enter } = candidate;
  const player = person.id;
  // Fetched ahead, so that the key for a seat cannot outrun it.
  const table = useTable(room.floor.bounty ? (standing?.seat?.table ?? null) : null);
  const [mayBust, mayRebuy, mayAddOn] = (["bust", "rebuy", "add_on"] as const).map((it) => actions.includes(it));
  const mayEnter = actions.includes("re_enter") || actions.includes("register");
  const mustChoose = mayBust && mayRebuy;

  /** It closes first, so that the next name can be typed while this is saved. */
  function playAndClose(command: Command) {
    onClose();
    void play(command);
  }

  function knockOut(by: Person[]) {
    const players = [{ player, stack: null, by: by.map(({ id }) => id) }];
    playAndClose({ op: "floor", action: { kind: "knock_out", players, big_blind: null } });
  }

  function bust() {
    if (room.floor.bounty) setAsksWho(true);
    else playAndClose({ op: "eliminate", players: [{ player, stack: null }], button: null });
  }

  const buy = (kind: "rebuy" | "add_on") => playAndClose({ op: "cash", action: { kind, player, owing: null } });
  const enter = () => playAndClose(entryOf(player, paying));
  // The button does not take the focus, or the space in a name typed next would press it.
  const usual = ({ shiftKey }: { shiftKey: boolean }) => (shiftKey ? mayEnter && enter() : mayBust && bust());
  useDigitKeys((digit) => {
    if (asksWho) return false;
    if (digit === KEYS.rebuy) return mayRebuy && (() => buy("rebuy"));
    if (digit === KEYS.addOn) return mayAddOn && (() => buy("add_on"));
    return digit === KEYS.bust && mustChoose && bust;
  });

  if (asksWho) return <BountyDialog candidate={candidate} table={table} onAnswer={knockOut} onClose={onClose} />;

  const costs = game.desk.floor;
  const entryCost = room.sit_and_go ? room.buy_in : standing ? costs.reentry_cost : costs.entry_cost;
  const facts = joinFacts([
    standing ? standingText(standing) : t("desk.not_entered"),
    standing?.finish && standing.finish.prize > 0 && money(standing.finish.prize),
    account?.award && award(account.award),
    standing?.stack && t("desk.chips", { count: standing.stack }),
    standing && standing.entries > 1 && t("desk.reentries_made", { count: standing.entries - 1 }),
    ...accountFacts(candidate),
  ]);

  return (
    <Dialog title={person.name} subtitle={facts} onClose={onClose} onEnter={mustChoose ? undefined : usual}>
      {mayRebuy && (
        <Button size="large" icon={RotateCcw} className={styles.rebuy} onClick={() => buy("rebuy")}>
          <span>
            {t("cash.action_rebuy")} · {money(costs.rebuy_cost)}
            <small>
              {t(mayBust ? "cash.rebuy_stays" : "cash.rebuy_returns", { count: room.floor.rebuys?.chips ?? 0 })}
            </small>
          </span>
          <kbd>{KEYS.rebuy}</kbd>
        </Button>
      )}
      {mustChoose && <p className={styles.or}>{t("cash.or_no_rebuy")}</p>}
      {mayBust && (
        <div className={styles.usual}>
          <Button tone="primary" size="large" icon={UserX} onClick={bust}>
            {t("desk.action_bust", { place: ordinal(room.remaining) })} <kbd>{mustChoose ? KEYS.bust : "Enter"}</kbd>
          </Button>
          <Button size="large" icon={Users} onClick={() => open({ kind: "hand", candidate })}>
            {t("desk.same_hand")}
          </Button>
        </div>
      )}
      {mayEnter && (
        <Button tone="primary" size="large" icon={UserPlus} onClick={enter}>
          {t(standing ? "desk.action_re_enter" : "desk.action_register")} ·{" "}
          {paying ? t(`cash.paying_${paying}`) : money(entryCost)} <kbd>Shift Enter</kbd>
        </Button>
      )}
      {mayAddOn && (
        <Button size="large" icon={Coins} onClick={() => buy("add_on")}>
          {t("cash.action_add_on")} · {money(costs.add_on_cost)} <kbd>{KEYS.addOn}</kbd>
        </Button>
      )}
      {isOver && (mayRebuy || mayEnter) && <Hint>{t("cash.reopens")}</Hint>}
      {standing?.finish && cannot_enter && !isOver && !mayRebuy && (
        <Hint>{describe({ failure: cannot_enter, player_name: person.name })}</Hint>
      )}
      <OtherActions candidate={candidate} onPlay={playAndClose} />
    </Dialog>
  );
}
