import { Check } from "lucide-react";
import { useState } from "react";
import type { PlayerId, TieView } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Button } from "../../../widgets/Button";
import { Dialog, DialogActions } from "../../../widgets/Dialog";
import { useRound } from "../context";
import styles from "./results.module.css";

/** Breaks a tie by hand, as after a toss or rock-paper-scissors. */
export function TieDialog({ tie, onClose }: { tie: TieView; onClose: () => void }) {
  const { t } = useLocale();
  const { score } = useRound();
  const [players, setPlayers] = useState<PlayerId[]>([]);
  // Choosing one player too many replaces the one who was chosen first.
  const toggle = (id: PlayerId) =>
    setPlayers(players.includes(id) ? players.filter((it) => it !== id) : [...players, id].slice(-tie.places));
  return (
    <Dialog
      title={t("quiz.who_qualifies")}
      subtitle={t("quiz.tie_places", { count: tie.places, players: tie.players.length })}
      onClose={onClose}
      onSubmit={() => void score({ op: "break_tie", by: "hand", players }).then((done) => done && onClose())}
    >
      <div className={styles.people}>
        {tie.players.map(({ id, name }) => (
          <Button key={id} data-autofocus aria-pressed={players.includes(id)} onClick={() => toggle(id)}>
            {name}
          </Button>
        ))}
      </div>
      <DialogActions>
        <Button type="submit" tone="primary" icon={Check} disabled={players.length !== tie.places}>
          {t("quiz.settle_tie", { chosen: players.length, places: tie.places })}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
