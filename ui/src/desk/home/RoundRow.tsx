import type { Countdown, GameSummary, QuizListing } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { RoundStatus } from "../games/quiz/RoundStatus";
import { Figure } from "../widgets/Text";
import { Ticking } from "../widgets/Ticking";
import { GameRow } from "./GameRow";
import styles from "./home.module.css";
import { Winners } from "./Winners";

export function RoundRow({ game, listing }: { game: GameSummary; listing: QuizListing }) {
  const { t, number, dateAndTime } = useLocale();
  const { status, started_at, format, players, qualifiers, question } = listing;
  const facts = [
    game.contest,
    started_at === null ? status === "registering" && t("desk.not_started") : dateAndTime(started_at),
  ];
  return (
    <GameRow game={game} badge={<RoundStatus status={status} />} facts={facts}>
      <dl className={styles.round}>
        <Figure label={t("settings.format")}>{t(`formats.${format ?? "paper"}`)}</Figure>
        <Figure label={t("contest.players")}>
          {qualifiers === null
            ? number(players.length)
            : t("contest.players_to_places", { players: players.length, qualifiers })}
        </Figure>
        <Figure label={t("contest.question_reached")}>{started_at === null || !format ? "–" : number(question)}</Figure>
        {game.time_left && <TimeLeft countdown={game.time_left} ahead={game.ahead} isPausable={status === "running"} />}
        <Winners game={game} label={t("contest.first_place")} />
      </dl>
    </GameRow>
  );
}

function TimeLeft({ countdown, ahead, isPausable }: { countdown: Countdown; ahead: number; isPausable: boolean }) {
  const { t } = useLocale();
  return (
    <Figure label={t("contest.time_left")}>
      <Ticking countdown={countdown} ahead={ahead} />{" "}
      {isPausable && countdown.kind === "held" && countdown.left > 0 && t("common.paused")}
    </Figure>
  );
}
