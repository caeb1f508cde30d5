import { dequal } from "dequal/lite";
import { BellRing, Circle, X } from "lucide-react";
import { memo } from "react";
import type { Advice, EntryView, PlayerId, RuleView, Span, Tile } from "../../../../bindings";
import { classes } from "../../../../kit/classes";
import { useLocale } from "../../../../kit/locale";
import { Swatch } from "../../../../kit/quiz/Attack25Panels";
import { coreNow } from "../../../../kit/time";
import { keyLabel } from "../seatKeys";
import type { Verdict } from "../useRoundKeys";
import { AtStake } from "./AtStake";
import styles from "./tiles.module.css";

/** An older change is not shown again when the tiles come back into view. */
const FRESH: Span = 3000;

export interface TileActions {
  answer: (answer: Verdict) => void;
  open: (player: PlayerId) => void;
}

interface Props {
  tile: Tile;
  ahead: Span;
  advice: Advice | undefined;
  /** The last entry, if it is this player's. */
  latest: EntryView | null;
  isTied: boolean;
  rule: RuleView | null;
  /** In a board round, what has been marked so far. There the second button says who buzzed. */
  marked: { correct: boolean; wrong: boolean } | null;
  actions: TileActions;
}

/** Compares by value, since each view is new objects. The rank is ignored: it is not drawn, and changes often. */
const drawn = (props: Props) => ({ ...props, tile: { ...props.tile, rank: 0 } });

export const PlayerTile = memo(TileView, (before, after) => dequal(drawn(before), drawn(after)));

function TileView({ tile, ahead, advice, latest, isTied, rule, marked, actions }: Props) {
  const { t, language } = useLocale();
  const { person, risk, seat, face } = tile;
  const key = keyLabel(seat, language);
  const isFresh = (at: number | null | undefined) => typeof at === "number" && coreNow(ahead) - at < FRESH;
  return (
    <li
      aria-label={person.name}
      className={classes(
        styles.tile,
        styles[tile.cannot_answer?.kind === "is_out" ? "lose" : tile.state],
        isTied && styles.tied,
      )}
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
          <strong className={classes(face.main.includes("○") && styles.counted)}>{face.main}</strong>{" "}
          <span className={classes(/○|×(?! \d)/.test(face.detail) && styles.marked)}>{face.detail}</span>
          {rule?.scoring === "panels" && <Swatch seat={seat} />}
        </p>
        <AtStake tile={tile} advice={advice} isTied={isTied} rule={rule} />
        <div className={styles.verdicts}>
          {(["correct", "wrong"] as const).map((verdict) => (
            <button
              key={verdict}
              type="button"
              className={styles[verdict]}
              aria-pressed={marked?.[verdict]}
              aria-label={t(marked && verdict === "wrong" ? "quiz.buzzer_for" : `quiz.${verdict}_for`, {
                player: person.name,
              })}
              disabled={tile.cannot_answer !== null}
              onClick={() => actions.answer({ verdict, player: person.id })}
            >
              {verdict === "correct" ? <Circle /> : marked ? <BellRing /> : <X />}
            </button>
          ))}
        </div>
      </div>
    </li>
  );
}
