import type { Advice, MissCost, RuleView, Tile } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import type { Locale } from "../../../../kit/locale";
import { stars } from "../../../../kit/quiz/tiles";
import { costToShow } from "../../../../kit/quiz/missCost";
import { chancesOf } from "../advice";
import styles from "./tiles.module.css";

interface Props {
  tile: Tile;
  advice: Advice | undefined;
  isTied: boolean;
  rule: RuleView | null;
}

/** What is at stake for one player. A small tile shows only the first line, so the warnings come first. */
export function AtStake({ tile, advice, isTied, rule }: Props) {
  const locale = useLocale();
  const { t } = locale;
  const { risk, cannot_answer: bar } = tile;
  const warnings = [
    ["waits", bar?.kind === "sits_out" && t("quiz.sits_out", { count: bar.questions })],
    ["waits", bar?.kind === "has_missed" && t("quiz.has_missed")],
    ["waits", bar?.kind === "is_locked" && t("quiz.locked")],
    ["waits", rule?.scoring === "chosen" && tile.chosen === null && t("quiz.must_choose")],
    ["streak", rule?.scoring === "relay" && bar === null && t("quiz.runner")],
    ["reach", tile.sets_won > 0 && stars(tile.sets_won)],
    ["reach", risk?.one_from_winning && t("quiz.one_from_winning")],
    ["fatal", risk?.misses_left === 0 && t("quiz.miss_is_fatal")],
    ["streak", risk?.is_on_streak && t("quiz.streak")],
    ["fatal", isTied && t("formats.status_tied")],
    ["reach", tile.qualifies && tile.state !== "win" && t("quiz.qualifies")],
  ] as const;
  const cost = risk && costText(costToShow(risk), locale);
  const chances = advice && chancesOf(advice, locale);
  return (
    <div className={styles.outlook}>
      <p>
        {warnings.map(
          ([tone, text]) =>
            text && (
              <b key={text} className={styles[tone]}>
                {text}
              </b>
            ),
        )}
      </p>
      <p>
        {cost && <span className={styles.cost}>{cost}</span>}
        {risk && Boolean(risk.misses_left) && (
          <span title={t("quiz.misses_left_text")}>
            {cost
              ? t("quiz.misses_left", { count: risk.misses_left ?? 0 })
              : t("quiz.misses_left_alone", { count: (risk.misses_left ?? 0) + 1 })}
          </span>
        )}
      </p>
      {risk && chances && <p title={t("quiz.advice_text", chances)}>{t("quiz.advice", chances)}</p>}
    </div>
  );
}

function costText(cost: MissCost, { t, score }: Locale): string | null {
  switch (cost.kind) {
    case "miss":
      return null;
    case "locks":
      return t("quiz.cost_locks");
    case "sits_out":
      return t("quiz.cost_sits_out", { count: cost.questions });
    case "penalty":
      return t("quiz.cost_penalty", { points: cost.points });
    case "falls_to":
      return t("quiz.cost_falls_to", { points: score(cost.points) });
  }
}
