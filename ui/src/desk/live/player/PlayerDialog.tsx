import {
  Armchair,
  ArrowLeftRight,
  Ban,
  DoorOpen,
  History,
  Pencil,
  UserCheck,
  UserMinus,
  UserPlus,
  Users,
  UserX,
} from "lucide-react";
import type { LucideIcon } from "lucide-react";
import type { Candidate, Command, PlayerAction } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { useDesk } from "../../shell/context";
import { Button } from "../../widgets/Button";
import { Dialog } from "../../widgets/Dialog";
import { Hint } from "../../widgets/Text";
import { useGame } from "../context";
import styles from "./player.module.css";
import { useStandingText } from "./standing";

export interface CandidateProps {
  candidate: Candidate;
  onClose: () => void;
}

/** Everything that can be done with one player. Enter does the usual thing: bust, or re-enter. */
export function PlayerDialog({ candidate, onClose }: CandidateProps) {
  const { t, ordinal } = useLocale();
  const { describe } = useDesk();
  const { room, isOver, money, open, play } = useGame();
  const standingText = useStandingText();
  const { person, standing, actions, cannot_enter } = candidate;
  const player = person.id;

  /** It closes first, so that the next name can be typed while this is saved. */
  function playAndClose(command: Command) {
    onClose();
    void play(command);
  }

  const bust = () => playAndClose({ op: "eliminate", players: [{ player, stack: null }], button: null });
  const enter = () => playAndClose({ op: "register", players: [player] });
  const mayEnter = actions.includes("re_enter") || actions.includes("register");
  // The button does not take the focus, or the space in a name typed next would press it.
  const usual = () => (actions.includes("bust") ? bust() : mayEnter && enter());
  const others: Partial<Record<PlayerAction, [LucideIcon, () => void]>> = {
    move: [ArrowLeftRight, () => open({ kind: "move", candidate })],
    mark_away: [Armchair, () => playAndClose({ op: "set_away", player, away: true })],
    mark_back: [UserCheck, () => playAndClose({ op: "set_away", player, away: false })],
    forfeit: [DoorOpen, () => open({ kind: "forfeit", candidate })],
    correct_finish: [History, () => open({ kind: "correct", candidate })],
    insert_finish: [History, () => open({ kind: "correct", candidate })],
    unregister: [UserMinus, () => playAndClose({ op: "unregister", player })],
    void_entry: [Ban, () => playAndClose({ op: "void_entry", player })],
  };
  const facts = [
    standing ? standingText(standing) : t("desk.not_entered"),
    standing?.finish && standing.finish.prize > 0 && money(standing.finish.prize),
    standing?.stack && t("desk.chips", { count: standing.stack }),
    standing && standing.entries > 1 && t("desk.reentries_made", { count: standing.entries - 1 }),
  ];

  return (
    <Dialog title={person.name} subtitle={facts.filter(Boolean).join(" · ")} onClose={onClose} onEnter={usual}>
      {actions.includes("bust") && (
        <div className={styles.usual}>
          <Button tone="primary" size="large" icon={UserX} onClick={bust}>
            {t("desk.action_bust", { place: ordinal(room.remaining) })} <kbd>Enter</kbd>
          </Button>
          <Button size="large" icon={Users} onClick={() => open({ kind: "hand", candidate })}>
            {t("desk.same_hand")}
          </Button>
        </div>
      )}
      {mayEnter && (
        <Button tone="primary" size="large" icon={UserPlus} onClick={enter}>
          {t(standing ? "desk.action_re_enter" : "desk.action_register")} · {money(room.buy_in)} <kbd>Enter</kbd>
        </Button>
      )}
      {standing?.finish && cannot_enter && !isOver && (
        <Hint>{describe({ failure: cannot_enter, player_name: person.name })}</Hint>
      )}
      <div className={styles.others}>
        {actions.map((action) => {
          const other = others[action];
          return (
            other && (
              <Button key={action} icon={other[0]} onClick={other[1]}>
                {t(`desk.action_${action}`)}
              </Button>
            )
          );
        })}
        <Button icon={Pencil} onClick={() => open({ kind: "edit", candidate })}>
          {t("desk.edit_player")}
        </Button>
      </div>
    </Dialog>
  );
}
