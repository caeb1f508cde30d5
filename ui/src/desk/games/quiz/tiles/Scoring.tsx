import { ClipboardPaste } from "lucide-react";
import { useMemo } from "react";
import type { CSSProperties } from "react";
import type { PlayerId } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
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
import { Reading } from "./Reading";
import styles from "./tiles.module.css";

/** The most players that each number of columns, from three, lays out well. */
const FITS = [3, 8, 15, 24, 35];

function columnsFor(players: number): number {
  return 3 + FITS.filter((most) => players > most).length;
}

export function Scoring() {
  const { t } = useLocale();
  const { round, board, open } = useRound();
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
        round.reading && <Reading reading={round.reading} />
      )}
      <Tiles />
    </>
  );
}

function Tiles() {
  const { t } = useLocale();
  const { round, board } = useRound();
  const actions = useTileActions();
  const advice = useAdvice();
  const columns = columnsFor(board.tiles.length);
  const grid = { "--columns": columns, "--rows": Math.ceil(board.tiles.length / columns) } as CSSProperties;
  const latest = board.latest?.answer;
  return (
    <ol aria-label={t("quiz.players")} className={styles.tiles} style={grid}>
      {board.tiles.map((tile) => (
        <PlayerTile
          key={tile.person.id}
          tile={tile}
          ahead={round.ahead}
          advice={advice.find(({ player }) => player === tile.person.id)}
          latest={latest && "player" in latest && latest.player.id === tile.person.id ? board.latest : null}
          isTied={board.tie?.players.some(({ id }) => id === tile.person.id) ?? false}
          actions={actions}
        />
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
