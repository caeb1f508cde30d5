import { Circle, X } from "lucide-react";
import { memo } from "react";
import type { Advice, Answer, EntryView, PlayerId, Span, Tile } from "../../../../bindings";
import { classes } from "../../../../kit/classes";
import { useLocale } from "../../../../kit/locale";
import { coreNow } from "../../../../kit/time";
import { keyLabel } from "../seatKeys";
import { Outlook } from "./Outlook";
import styles from "./tiles.module.css";

/** An older change is not shown again when the tiles come back into view. */
const FRESH: Span = 3000;

export interface TileActions {
  answer: (answer: Answer) => void;
  open: (player: PlayerId) => void;
}

interface Props {
  tile: Tile;
  ahead: Span;
  advice: Advice | undefined;
  /** The last entry, if it is this player's. */
  latest: EntryView | null;
  isTied: boolean;
  actions: TileActions;
}

/** Compares by value, since each view is new objects. The rank is ignored: it is not drawn, and changes often. */
const drawn = (props: Props) => JSON.stringify({ ...props, tile: { ...props.tile, rank: 0 } });

export const PlayerTile = memo(TileView, (before, after) => drawn(before) === drawn(after));

function TileView({ tile, ahead, advice, latest, isTied, actions }: Props) {
  const { t, language } = useLocale();
  const { person, risk, seat } = tile;
  const key = keyLabel(seat, language);
  const isFresh = (at: number | null | undefined) => typeof at === "number" && coreNow(ahead) - at < FRESH;
  return (
    <li
      aria-label={person.name}
      className={classes(styles.tile, styles[tile.state], isTied && styles.tied)}
      data-tier={risk?.tier}
    >
      {latest && <i key={`entry ${latest.number}`} className={styles.latest} data-verdict={latest.answer?.verdict} />}
      {isFresh(risk?.tier_since) && <i key={`tier ${risk?.tier}`} className={styles.newTier} />}
      <div>
        <button type="button" className={styles.name} title={person.name} onClick={() => actions.open(person.id)}>
          {key ? <kbd>{key}</kbd> : <small>{seat}</small>}
          <b>{person.name}</b>
        </button>
        <p className={styles.score}>
          <strong>{tile.main_line}</strong>{" "}
          <span className={classes(tile.score_line.includes("○") && styles.marked)}>{tile.score_line}</span>
        </p>
        <Outlook tile={tile} advice={advice} isTied={isTied} />
        <div className={styles.verdicts}>
          {(["correct", "wrong"] as const).map((verdict) => (
            <button
              key={verdict}
              type="button"
              className={styles[verdict]}
              aria-label={t(`quiz.${verdict}_for`, { player: person.name })}
              disabled={tile.cannot_answer !== null}
              onClick={() => actions.answer({ verdict, player: person.id })}
            >
              {verdict === "correct" ? <Circle /> : <X />}
            </button>
          ))}
        </div>
      </div>
    </li>
  );
}
