import { useEffect } from "react";
import { commands } from "../../bindings";
import type { FloorFrame, FloorGame, GameId } from "../../bindings";
import { Appearance } from "../../kit/Appearance";
import { useFeed } from "../../kit/feed";
import { useLocale } from "../../kit/locale";
import { WithTableNames } from "../../kit/poker/WithTableNames";
import { Message, Page, Title } from "../common/Page";
import styles from "../common/phone.module.css";
import { FloorContext } from "./context";
import { PokerFloor } from "./PokerFloor";
import { Scoring } from "./Scoring";
import { useCommands } from "./useCommands";

/** If this fails the phone is offline, and says so already. */
const open = (game: GameId) => void commands.showGame(game).catch(() => undefined);

export function Floor({ onRevoked }: { onRevoked: () => void }) {
  const { frame, stale, failure } = useFeed(commands.watchFloor);
  const isRevoked = failure?.failure.code === "not_for_this_device";
  useEffect(() => {
    if (isRevoked) onRevoked();
  }, [isRevoked, onRevoked]);

  const only = frame?.game === null && frame.live_games.length === 1 ? frame.live_games[0]?.[0] : undefined;
  useEffect(() => {
    if (only !== undefined && !stale) open(only);
  }, [only, stale]);

  return (
    <Appearance language={null} region={frame?.region ?? null} theme="dark">
      {frame?.game ? (
        <Game key={frame.game.pane.id} frame={frame} game={frame.game} isOffline={stale} />
      ) : (
        <Games frame={frame} isOffline={stale} />
      )}
    </Appearance>
  );
}

function Games({ frame, isOffline }: { frame: FloorFrame | null; isOffline: boolean }) {
  const { t } = useLocale();
  return (
    <Page header={<Title>{t("phone.choose_game")}</Title>} isOffline={isOffline}>
      {frame?.live_games.length === 0 && <Message title={t("phone.no_games")}>{t("phone.no_games_text")}</Message>}
      <ul className={styles.rows}>
        {frame?.live_games.map(([id, name]) => (
          <li key={id}>
            <button type="button" onClick={() => open(id)}>
              {name}
            </button>
          </li>
        ))}
      </ul>
    </Page>
  );
}

function Game({ frame, game, isOffline }: { frame: FloorFrame; game: FloorGame; isOffline: boolean }) {
  const { t } = useLocale();
  const { pane } = game;
  const { notice, ...sending } = useCommands(game);
  const others = frame.live_games.filter(([id]) => id !== pane.id);
  const header =
    others.length === 0 ? (
      <Title>{pane.name}</Title>
    ) : (
      <select aria-label={t("phone.game")} value={pane.id} onChange={({ target }) => open(Number(target.value))}>
        {[[pane.id, pane.name] as const, ...others].map(([id, name]) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    );
  return (
    <FloorContext
      value={{ id: pane.id, game, edition: frame.edition, chrome: { header, isOffline, notice }, ...sending }}
    >
      {pane.kind === "quiz" ? (
        <Scoring pane={pane} />
      ) : (
        <WithTableNames names={pane.room.floor.table_names}>
          <PokerFloor pane={pane} />
        </WithTableNames>
      )}
    </FloorContext>
  );
}
