import {
  ArrowLeft,
  ArrowLeftRight,
  Ban,
  Banknote,
  Crosshair,
  DoorOpen,
  Ellipsis,
  Gavel,
  Gift,
  Hourglass,
  Lock,
  LockOpen,
  RotateCcw,
  Sparkles,
  UserCheck,
  UserPlus,
} from "lucide-react";
import { useState } from "react";
import type { Candidate, MttCommand } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Button } from "../../../widgets/Button";
import { Choice } from "../../../widgets/Field";
import { ActionButtons, ActionGrid, EverydayActions } from "../../poker/player/ActionButtons";
import type { ActionTable } from "../../poker/player/ActionButtons";
import { useDues } from "../cash/useDues";
import { useTournament } from "../context";
import type { CandidateDialog } from "../context";
import { payingOptions } from "./paying";

/** The small buttons of a player's dialog. Those that most nights never need are folded away. */
export function OtherActions({ candidate }: { candidate: Candidate }) {
  const locale = useLocale();
  const { t } = locale;
  const { game, room, open, closeAndPlay } = useTournament();
  const duesOf = useDues();
  const [isUnfolded, setUnfolded] = useState(false);
  const { person, account, actions } = candidate;
  const player = person.id;
  const plays = (command: MttCommand) => () => closeAndPlay(command);
  const opens = (kind: CandidateDialog) => () => open({ kind, candidate });

  const everyday: ActionTable = {
    end_penalty: [UserCheck, "cash.action_end_penalty", plays({ op: "end_penalty", player })],
    move: [ArrowLeftRight, "desk.action_move", opens("move")],
    forfeit: [DoorOpen, "desk.action_forfeit", opens("forfeit")],
    set_knockout: [Crosshair, "cash.action_set_knockout", opens("knockout")],
    unlock: [LockOpen, "cash.action_unlock", plays({ op: "unlock", player })],
    void_entry: [Ban, "desk.action_void_entry", plays({ op: "void", player })],
  };
  const rare: ActionTable = {
    rebuy: [Hourglass, "cash.action_rebuy_owing", plays({ op: "rebuy", player, owing: true })],
    add_on: [Hourglass, "cash.action_add_on_owing", plays({ op: "add_on", player, owing: true })],
    bonus_chips: [Sparkles, "league.bonus_chips", opens("bonus")],
    lock: [Lock, "cash.action_lock", plays({ op: "lock", player })],
    penalize: [Gavel, "cash.action_penalize", opens("penalty")],
    disqualify: [Ban, "cash.action_disqualify", opens("disqualify")],
    void_rebuy: [Ban, "cash.action_void_rebuy", plays({ op: "void_rebuy", player })],
    void_add_on: [Ban, "cash.action_void_add_on", plays({ op: "void_add_on", player })],
  };

  const reentries = actions.includes("re_enter") && game.desk.floor.reentry_cost > 0 ? payingOptions(locale) : [];
  const kinds = actions.includes("re_enter") ? game.desk.floor.entry_kinds : [];
  const paying = actions.includes("set_paying") && account?.paying;
  const hasMore = reentries.length + kinds.length > 0 || actions.some((action) => action in rare) || paying;

  return (
    <>
      <ActionGrid>
        {/* The rare ones take the place of the everyday ones, so that the dialog never outgrows the screen. */}
        {isUnfolded && (
          <>
            {reentries.map(([way, label]) => (
              <Button key={way} icon={UserPlus} onClick={plays({ op: "register", player, paying: way })}>
                {t("desk.action_re_enter")} · {label}
              </Button>
            ))}
            {kinds.map(({ number, name }) => (
              <Button key={number} icon={UserPlus} onClick={plays({ op: "register", player, kind: number })}>
                {t("desk.action_re_enter")} · {name}
              </Button>
            ))}
            {actions.includes("rebuy") && room.floor.bounty && (
              <Button icon={RotateCcw} onClick={plays({ op: "rebuy", player, owing: null, bounty: true })}>
                {t("cash.action_rebuy")} · {t("league.with_new_bounty")}
              </Button>
            )}
            <ActionButtons candidate={candidate} table={rare} />
          </>
        )}
        {!isUnfolded && (
          <>
            {(account ? duesOf(account) : []).map(({ label, command }) => (
              <Button key={command.op} icon={command.op === "settle" ? Banknote : Gift} onClick={plays(command)}>
                {label}
              </Button>
            ))}
            <EverydayActions candidate={candidate} own={everyday} />
          </>
        )}
        {hasMore && (
          <Button tone="quiet" icon={isUnfolded ? ArrowLeft : Ellipsis} onClick={() => setUnfolded(!isUnfolded)}>
            {t(isUnfolded ? "desk.go_back" : "desk.more")}
          </Button>
        )}
      </ActionGrid>
      {isUnfolded && paying && (
        <Choice
          label={t("cash.entry_paying")}
          value={paying}
          options={payingOptions(locale)}
          onChange={(way) => way !== paying && closeAndPlay({ op: "set_paying", player, paying: way })}
        />
      )}
    </>
  );
}
