import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { commands } from "../../bindings";
import type { GameSummary } from "../../bindings";
import { explain } from "../../kit/failure";
import { useLocale } from "../../kit/locale";
import { useDesk } from "../shell/context";
import { useConfirm } from "../shell/useConfirm";
import { Button } from "../widgets/Button";
import styles from "./home.module.css";

interface Props {
  game: GameSummary;
  badge: ReactNode;
  /** Beside the badge. */
  facts: (string | false | null)[];
  children: ReactNode;
}

/** All of it opens the game. One that cannot be read has no screen to be deleted from, so it is deleted from here. */
export function GameRow({ game, badge, facts, children }: Props) {
  const { t } = useLocale();
  const { attempt, notify, describe } = useDesk();
  const confirm = useConfirm();

  async function remove() {
    if (await confirm(t("desk.delete_question", { name: game.name }), t("desk.delete_text"), t("desk.delete"))) {
      await attempt(() => commands.deleteGame(game.id));
    }
  }

  // A finished game is listed from a cache, and may be found unreadable only now.
  function offerToDelete(error: unknown) {
    if (explain(error).failure.code !== "game_unreadable") throw error;
    const action = { label: t("desk.delete"), run: () => void remove() };
    notify({ tone: "failure", text: describe(explain(error)), action });
  }

  return (
    <article className={styles.game}>
      <div>
        <button type="button" onClick={() => void attempt(() => commands.showGame(game.id).catch(offerToDelete))}>
          {game.name}
        </button>
        <p>
          {badge}
          {facts.filter(Boolean).join(" · ")}
        </p>
      </div>
      {game.listing ? (
        children
      ) : (
        <Button
          icon={Trash2}
          className={styles.remove}
          aria-label={t("backups.delete_unreadable", { name: game.name })}
          onClick={() => void remove()}
        >
          {t("desk.delete")}
        </Button>
      )}
    </article>
  );
}
