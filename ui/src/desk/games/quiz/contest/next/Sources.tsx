import { Square, SquareCheck } from "lucide-react";
import { useId } from "react";
import type { ContestRound, GameId, NextRound } from "../../../../../bindings";
import { useLocale } from "../../../../../kit/locale";
import { GoOnTo } from "../GoOnTo";
import styles from "./next.module.css";

interface SourcesProps {
  rounds: ContestRound[];
  chosen: GameId[];
  onChange: (chosen: GameId[]) => void;
}

export function Sources({ rounds, chosen, onChange }: SourcesProps) {
  const { t } = useLocale();
  const label = useId();
  const toggle = (id: GameId) => onChange(chosen.includes(id) ? chosen.filter((it) => it !== id) : [...chosen, id]);
  return (
    <div role="group" aria-labelledby={label} className={styles.sources}>
      <strong id={label}>{t("contest.sources")}</strong>
      {rounds
        .filter(({ listing }) => listing.status !== "cancelled")
        .map(({ id, name }) => (
          <button key={id} type="button" aria-pressed={chosen.includes(id)} onClick={() => toggle(id)}>
            {chosen.includes(id) ? <SquareCheck /> : <Square />}
            {name}
          </button>
        ))}
    </div>
  );
}

interface OtherProps {
  rounds: ContestRound[];
  next: NextRound;
  unfinished: ContestRound | undefined;
}

/** A round to go on to instead: a source that is still to be played, or one that has these players already. */
export function OtherRounds({ rounds, next, unfinished }: OtherProps) {
  const { t } = useLocale();
  const made = rounds.find(
    ({ sources, take, listing }) =>
      take === next.take && listing.status !== "cancelled" && sources.some((id) => next.sources.includes(id)),
  );
  const round = unfinished ?? made;
  if (!round) return null;
  return (
    <div className={styles.other}>
      <p>{t(unfinished ? "contest.source_unfinished" : "contest.already_made", { round: round.name })}</p>
      <GoOnTo round={round} focused={round === unfinished} />
    </div>
  );
}
