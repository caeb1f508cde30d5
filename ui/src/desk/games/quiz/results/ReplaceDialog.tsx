import type { Person, PlayerId } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Button } from "../../../widgets/Button";
import { Dialog } from "../../../widgets/Dialog";
import { useRound } from "../context";
import { byRank } from "./Ranking";
import styles from "./results.module.css";

export function ReplaceDialog({ leaving, onClose }: { leaving: Person; onClose: () => void }) {
  const { t, ordinal } = useLocale();
  const { tiles, score } = useRound();
  const others = byRank(tiles).filter((tile) => !tile.qualifies);
  const replace = (add: PlayerId) => score({ op: "change_qualifiers", add, remove: leaving.id });
  return (
    <Dialog title={t("quiz.replace_title", { player: leaving.name })} onClose={onClose}>
      <div className={styles.people}>
        {others.map(({ person, rank }) => (
          <Button
            key={person.id}
            data-autofocus
            onClick={() => void replace(person.id).then((done) => done && onClose())}
          >
            {ordinal(rank)} · {person.name}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
