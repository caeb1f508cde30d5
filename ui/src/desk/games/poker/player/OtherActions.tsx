import {
  Armchair,
  ArrowLeft,
  ArrowLeftRight,
  Ban,
  Banknote,
  Crosshair,
  DoorOpen,
  Ellipsis,
  Gavel,
  Gift,
  History,
  Hourglass,
  Lock,
  LockOpen,
  Pencil,
  ReceiptText,
  UserCheck,
  UserMinus,
  UserPlus,
} from "lucide-react";
import type { LucideIcon } from "lucide-react";
import { useState } from "react";
import type { Candidate, CashAction, Command, FloorAction, PlayerAction, PlayerId } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import type { MessageKey } from "../../../../locales";
import { usePrinting } from "../../../output/printing/usePrinting";
import { Button } from "../../../widgets/Button";
import { Choice } from "../../../widgets/Field";
import { useDues } from "../../tournament/cash/useDues";
import { entryOf, payingOptions } from "../../tournament/player/paying";
import { useGame } from "../context";
import type { CandidateDialog } from "../context";
import styles from "./player.module.css";

/** What a button plays, or the dialog that it opens. */
type Offers = Partial<Record<PlayerAction, [LucideIcon, MessageKey, Command | CandidateDialog]>>;

const floor = (action: FloorAction): Command => ({ op: "floor", action });
const cash = (action: CashAction): Command => ({ op: "cash", action });

const everyday = (player: PlayerId): Offers => ({
  end_penalty: [UserCheck, "cash.action_end_penalty", floor({ kind: "end_penalty", player })],
  move: [ArrowLeftRight, "desk.action_move", "move"],
  mark_away: [Armchair, "desk.action_mark_away", { op: "set_away", player, away: true }],
  mark_back: [UserCheck, "desk.action_mark_back", { op: "set_away", player, away: false }],
  forfeit: [DoorOpen, "desk.action_forfeit", "forfeit"],
  correct_finish: [History, "desk.action_correct_finish", "correct"],
  correct_winner: [History, "desk.action_correct_winner", "correct"],
  insert_finish: [History, "desk.action_insert_finish", "correct"],
  set_knockout: [Crosshair, "cash.action_set_knockout", "knockout"],
  unlock: [LockOpen, "cash.action_unlock", floor({ kind: "set_locked", player, locked: false })],
  unregister: [UserMinus, "desk.action_unregister", { op: "unregister", player }],
  void_entry: [Ban, "desk.action_void_entry", { op: "void_entry", player }],
});

const rare = (player: PlayerId): Offers => ({
  rebuy: [Hourglass, "cash.action_rebuy_owing", cash({ kind: "rebuy", player, owing: true })],
  add_on: [Hourglass, "cash.action_add_on_owing", cash({ kind: "add_on", player, owing: true })],
  lock: [Lock, "cash.action_lock", floor({ kind: "set_locked", player, locked: true })],
  penalize: [Gavel, "cash.action_penalize", "penalty"],
  disqualify: [Ban, "cash.action_disqualify", "disqualify"],
  void_rebuy: [Ban, "cash.action_void_rebuy", cash({ kind: "void_purchase", player, item: "rebuy" })],
  void_add_on: [Ban, "cash.action_void_add_on", cash({ kind: "void_purchase", player, item: "add_on" })],
});

/** The small buttons of a player's dialog. Those that most nights never need are folded away. */
export function OtherActions({ candidate, onPlay }: { candidate: Candidate; onPlay: (command: Command) => void }) {
  const locale = useLocale();
  const { t } = locale;
  const { game, room, open } = useGame();
  const { print } = usePrinting(() => open(null));
  const duesOf = useDues();
  const [isUnfolded, setUnfolded] = useState(false);
  const { person, standing, account, actions } = candidate;
  const player = person.id;

  const buttons = (offers: Offers) =>
    actions.flatMap((action) => {
      if (!offers[action]) return [];
      const [icon, label, deed] = offers[action];
      const act = () => (typeof deed === "string" ? open({ kind: deed, candidate }) : onPlay(deed));
      return (
        <Button key={action} icon={icon} onClick={act}>
          {t(label)}
        </Button>
      );
    });
  const dues = (account ? duesOf(account) : []).map(({ label, command }) => (
    <Button key={command.op} icon={command.op === "settle" ? Banknote : Gift} onClick={() => onPlay(command)}>
      {label}
    </Button>
  ));
  const edit = (
    <Button key="edit" icon={Pencil} onClick={() => open({ kind: "edit", candidate })}>
      {t("desk.edit_player")}
    </Button>
  );
  const receipt = standing && room.status !== "cancelled" && (
    <Button
      key="receipt"
      icon={ReceiptText}
      onClick={() => print({ kind: "receipt", game: game.id, player }, "viewer")}
    >
      {t("desk.receipt")}
    </Button>
  );
  const ways = actions.includes("re_enter") && game.desk.floor.reentry_cost > 0 ? payingOptions(locale) : [];
  const reentries = ways.map(([way, label]) => (
    <Button key={way} icon={UserPlus} onClick={() => onPlay(entryOf(player, way))}>
      {t("desk.action_re_enter")} · {label}
    </Button>
  ));
  const folded = [...reentries, ...buttons(rare(player))];
  const paying = actions.includes("set_paying") && account?.paying;

  return (
    <>
      <div className={styles.others}>
        {/* In place of the everyday ones, so that the dialog never outgrows the screen. */}
        {isUnfolded ? folded : [...dues, ...buttons(everyday(player)), receipt, edit]}
        {(folded.length > 0 || paying) && (
          <Button tone="quiet" icon={isUnfolded ? ArrowLeft : Ellipsis} onClick={() => setUnfolded(!isUnfolded)}>
            {t(isUnfolded ? "desk.go_back" : "desk.more")}
          </Button>
        )}
      </div>
      {isUnfolded && paying && (
        <Choice
          label={t("cash.entry_paying")}
          value={paying}
          options={payingOptions(locale)}
          onChange={(way) => way !== paying && onPlay(cash({ kind: "set_paying", player, paying: way }))}
        />
      )}
    </>
  );
}
