import { useCallback, useState } from "react";
import { commands } from "../../bindings";
import type { PlayerFrame, GameId, Person } from "../../bindings";
import { Appearance } from "../../kit/Appearance";
import { useFeed } from "../../kit/feed";
import { useLocale } from "../../kit/locale";
import { stored } from "../../kit/remote/stored";
import { Message, Page, Title } from "../common/Page";
import { WithTableNames } from "../../kit/poker/WithTableNames";
import styles from "../common/phone.module.css";
import { GameHeader } from "./GameHeader";
import { PokerPage } from "./PokerPage";
import { QuizBoard } from "./QuizBoard";

const picked = stored("gyoji-player");

export function PlayerPage() {
  const [me, setMe] = useState(() => JSON.parse(picked.get() ?? "null") as Person | null);
  /** `null` leaves the choice of game to the host. */
  const [chosen, choose] = useState<GameId | "list" | null>(null);
  const [game, player] = [typeof chosen === "number" ? chosen : null, me?.id ?? null];
  const watch = useCallback((seen: number | null) => commands.watchPlayer(seen, game, player), [game, player]);
  const { frame, stale, failure } = useFeed(watch);

  function pick(person: Person | null) {
    picked.set(JSON.stringify(person));
    setMe(person);
    // From now on the page follows this player, also into their next game.
    if (person) choose(null);
  }

  function content() {
    if (failure?.failure.code === "not_for_this_device") return <KeyWithdrawn />;
    if (!frame?.game || chosen === "list") return <Games frame={frame} isOffline={stale} onChoose={choose} />;
    const header = <GameHeader name={frame.game.name} onBack={frame.games.length > 1 ? () => choose("list") : null} />;
    const common = { frame, header, me, isOffline: stale, onPick: pick };
    return frame.game.kind === "quiz" ? (
      <QuizBoard {...common} game={frame.game} />
    ) : (
      <WithTableNames names={frame.game.table_names}>
        <PokerPage key={frame.game.id} {...common} game={frame.game} />
      </WithTableNames>
    );
  }

  return (
    <Appearance language={null} region={frame?.region ?? null} theme="dark">
      {content()}
    </Appearance>
  );
}

function Games({
  frame,
  isOffline,
  onChoose,
}: {
  frame: PlayerFrame | null;
  isOffline: boolean;
  onChoose: (game: GameId) => void;
}) {
  const { t } = useLocale();
  return (
    <Page header={<Title>{frame?.club || t("projector_poker.idle")}</Title>} isOffline={isOffline}>
      {frame?.games.length === 0 && <Message title={t("phone.no_games")}>{t("phone.no_games_text")}</Message>}
      <ul aria-label={t("phone.games")} className={styles.rows}>
        {frame?.games.map(({ id, name, is_over, is_yours }) => (
          <li key={id}>
            <button type="button" onClick={() => onChoose(id)}>
              <span className={styles.grows}>{name}</span>
              {is_over ? (
                <span className={styles.muted}>{t("phone.finished")}</span>
              ) : (
                is_yours && <span className={styles.accent}>{t("phone.yours")}</span>
              )}
            </button>
          </li>
        ))}
      </ul>
    </Page>
  );
}

function KeyWithdrawn() {
  const { t } = useLocale();
  return (
    <Page header={<Title>{t("projector_poker.idle")}</Title>}>
      <Message title={t("phone.key_withdrawn")}>{t("phone.key_withdrawn_text")}</Message>
    </Page>
  );
}
