import { ClipboardPaste } from "lucide-react";
import { Fragment, useMemo } from "react";
import type { CSSProperties } from "react";
import type { PlayerId, Tile } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Attack25Panels } from "../../../../kit/quiz/Attack25Panels";
import { isTied, isWritten, membersOf } from "../../../../kit/quiz/tiles";
import { ImportButton } from "../../../club/imports/ImportButton";
import { Button } from "../../../widgets/Button";
import { Empty } from "../../../widgets/Empty";
import { Hint, Toolbar } from "../../../widgets/Text";
import { useStableHandler } from "../../common/useStableHandler";
import { useAdvice } from "../advice";
import { useRound } from "../context";
import { useAnswer } from "../useRoundKeys";
import { PlayerTile } from "./PlayerTile";
import type { TileActions } from "./PlayerTile";
import { CurrentQuestion } from "./CurrentQuestion";
import { TeamTile } from "./TeamTile";
import styles from "./tiles.module.css";

/** The most players that each number of columns, from three, lays out well. */
const FITS = [3, 8, 15, 24, 35];

const MOST_COLUMNS = 8;

function columnsFor(players: number): number {
  return 3 + FITS.filter((most) => players > most).length;
}

export function Scoring() {
  const { t } = useLocale();
  const { round, board, open, score } = useRound();
  const paste = (
    <>
      <ImportButton />{" "}
      <Button icon={ClipboardPaste} onClick={() => open({ kind: "list", text: "" })}>
        {t("desk.paste_list")}
      </Button>
    </>
  );
  if (board.tiles.length === 0) {
    return (
      <Empty title={t("desk.nobody_yet")} text={t("desk.nobody_yet_text")}>
        <Toolbar>{paste}</Toolbar>
      </Empty>
    );
  }
  return (
    <>
      {board.status === "registering" ? (
        <Toolbar end={paste}>
          <Hint>{t("quiz.lobby_hint")}</Hint>
        </Toolbar>
      ) : (
        round.reading && <CurrentQuestion reading={round.reading} />
      )}
      {board.panels ? (
        <div className={styles.withPanels}>
          <Attack25Panels panels={board.panels} onPick={(panel) => void score({ op: "panel", panel }, "quiet")} />
          <Tiles />
        </div>
      ) : (
        <Tiles />
      )}
    </>
  );
}

function Tiles() {
  const { t } = useLocale();
  const { round, board, marks } = useRound();
  const actions = useTileActions();
  const advice = useAdvice();
  const teams = board.teams.map((team) => ({ team, members: membersOf(board.tiles, team) }));
  const byTeam = Math.min(MOST_COLUMNS, 1 + Math.max(0, ...teams.map(({ members }) => members.length)));
  const columns = teams.length > 0 ? byTeam : board.panels ? 2 : columnsFor(board.tiles.length);
  const grid = {
    "--columns": columns,
    "--rows": teams.length || Math.ceil(board.tiles.length / columns),
  } as CSSProperties;
  const latest = board.latest?.answer;
  const buzzed = latest?.verdict === "correct" || latest?.verdict === "wrong" ? latest.player.id : null;

  const playerTile = (tile: Tile) => {
    const { id } = tile.person;
    return (
      <PlayerTile
        key={id}
        tile={tile}
        ahead={round.ahead}
        rule={board.rule}
        advice={advice.find(({ player }) => player === id)}
        latest={buzzed === id ? board.latest : null}
        marked={
          isWritten(board) ? { correct: marks.marked.correct.includes(id), wrong: marks.marked.buzzer === id } : null
        }
        isTied={isTied(board, tile)}
        actions={actions}
      />
    );
  };

  return (
    <ol aria-label={t("quiz.players")} className={styles.tiles} style={grid}>
      {teams.length === 0 && board.tiles.map(playerTile)}
      {teams.map(({ team, members }) => (
        <Fragment key={team.number}>
          <TeamTile team={team} onOpen={() => actions.open(team.id)} />
          {members.map(playerTile)}
        </Fragment>
      ))}
    </ol>
  );
}

/** These handlers are stable, so that an answer redraws only the tiles that it changes. */
function useTileActions(): TileActions {
  const round = useRound();
  const answer = useStableHandler(useAnswer());
  const open = useStableHandler((player: PlayerId) => round.open({ kind: "player", player }));
  return useMemo(() => ({ answer, open }), [answer, open]);
}
