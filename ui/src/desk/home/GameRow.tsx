import type { ReactNode } from "react";
import { commands } from "../../bindings";
import type { GameSummary } from "../../bindings";
import { useDesk } from "../shell/context";
import styles from "./home.module.css";

interface Props {
  game: GameSummary;
  badge: ReactNode;
  /** Beside the badge. */
  facts: (string | false | null)[];
  children: ReactNode;
}

/** A click anywhere on the row opens the game. */
export function GameRow({ game, badge, facts, children }: Props) {
  const { attempt } = useDesk();
  return (
    <article className={styles.game}>
      <div>
        <button type="button" onClick={() => void attempt(() => commands.showGame(game.id))}>
          {game.name}
        </button>
        <p>
          {badge}
          {facts.filter(Boolean).join(" · ")}
        </p>
      </div>
      {children}
    </article>
  );
}
