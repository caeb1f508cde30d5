import { Armchair, History, Pencil, ReceiptText, UserCheck, UserMinus } from "lucide-react";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import type { Candidate, PlayerAction } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import type { Label } from "../../../../kit/words/keys";
import { usePrinting } from "../../../output/printing/usePrinting";
import { Button } from "../../../widgets/Button";
import { usePoker } from "../context";
import styles from "./player.module.css";

/** How each action is shown, and what its button does. */
export type ActionTable = Partial<Record<PlayerAction, [icon: LucideIcon, label: Label, run: () => void]>>;

/** Lays out the small buttons of a player's dialog. */
export function ActionGrid({ children }: { children: ReactNode }) {
  return <div className={styles.others}>{children}</div>;
}

/** A button for each action in `table` that the core allows, in the core's order. */
export function ActionButtons({ candidate, table }: { candidate: Candidate; table: ActionTable }) {
  const { t } = useLocale();
  return candidate.actions.map((action) => {
    if (!table[action]) return null;
    const [icon, label, run] = table[action];
    return (
      <Button key={action} icon={icon} onClick={run}>
        {t(label)}
      </Button>
    );
  });
}

/** The buttons that both games have, together with the game's `own`. */
export function EverydayActions({ candidate, own }: { candidate: Candidate; own?: ActionTable }) {
  const { t } = useLocale();
  const { game, room, open, closeAndPlay } = usePoker();
  const { print } = usePrinting(() => open(null));
  const player = candidate.person.id;
  const correct = () => open({ kind: "correct", candidate });
  const table: ActionTable = {
    mark_away: [Armchair, "desk.action_mark_away", () => closeAndPlay({ op: "away", player })],
    mark_back: [UserCheck, "desk.action_mark_back", () => closeAndPlay({ op: "back", player })],
    correct_finish: [History, "desk.action_correct_finish", correct],
    correct_winner: [History, "desk.action_correct_winner", correct],
    insert_finish: [History, "desk.action_insert_finish", correct],
    unregister: [UserMinus, "desk.action_unregister", () => closeAndPlay({ op: "unregister", player })],
    ...own,
  };
  return (
    <>
      <ActionButtons candidate={candidate} table={table} />
      {candidate.standing && room.status !== "cancelled" && (
        <Button icon={ReceiptText} onClick={() => print({ kind: "receipt", game: game.id, player }, "viewer")}>
          {t("desk.receipt")}
        </Button>
      )}
      <Button icon={Pencil} onClick={() => open({ kind: "edit", candidate })}>
        {t("desk.edit_player")}
      </Button>
    </>
  );
}
