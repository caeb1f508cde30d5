import { useState } from "react";
import type { ReactNode } from "react";
import type { Career, GamesPlayed } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { Empty } from "../../widgets/Empty";
import { WIDE_CHART } from "../../widgets/LineChart";
import { Tabs } from "../../widgets/Tabs";
import { Figure, Figures } from "../../widgets/Text";
import { RatingChart } from "../ratings/RatingChart";
import { LedgerTab } from "./LedgerTab";
import { PokerGameList } from "./PokerGameList";
import styles from "./players.module.css";
import { QuizRounds } from "./QuizRounds";

type Tab = "tournaments" | "sit_and_gos" | "quiz" | "ledger";

/** It opens on the game that they play most. */
export function CareerTabs({ career }: { career: Career }) {
  const { t, number, ordinal } = useLocale();
  const { tournaments, sit_and_gos, quiz_rounds, rank, balances } = career;
  const player = career.member.person.id;
  const games = [
    ["tournaments", tournaments.games],
    ["sit_and_gos", sit_and_gos.games],
    ["quiz", quiz_rounds.games],
  ] as const;
  const [tab, setTab] = useState<Tab>(games.reduce((most, next) => (next[1] > most[1] ? next : most))[0]);
  const tabs = [...games.map(([game]) => game), "ledger" as const];
  const none = (title: string) => <Empty title={title} text={t("players.no_games_text")} />;
  return (
    <section className={styles.history}>
      <Tabs value={tab} options={tabs.map((it) => [it, t(`players.${it}`)])} onChange={setTab} />
      {tab === "tournaments" && tournaments.games === 0 && none(t("players.no_tournaments"))}
      {tab === "tournaments" && tournaments.games > 0 && (
        <>
          <Totals played={tournaments} />
          <PokerGameList player={player} filter={{ kind: "tournaments" }} />
        </>
      )}
      {tab === "sit_and_gos" && sit_and_gos.games === 0 && none(t("players.no_sit_and_gos"))}
      {tab === "sit_and_gos" && sit_and_gos.games > 0 && (
        <>
          <Totals played={sit_and_gos}>
            {rank && <Figure label={t("sng.rating")}>{number(rank.shown)}</Figure>}
            {rank && <Figure label={t("players.rank")}>{ordinal(rank.rank)}</Figure>}
          </Totals>
          <RatingChart player={player} size={WIDE_CHART} />
          <PokerGameList player={player} filter={{ kind: "sit_and_gos" }} />
        </>
      )}
      {tab === "quiz" && (
        <>
          {quiz_rounds.games > 0 && <Totals played={quiz_rounds} />}
          <QuizRounds player={player} />
        </>
      )}
      {tab === "ledger" && <LedgerTab player={player} balances={balances} />}
    </section>
  );
}

function Totals({
  played: { games, wins, best_place, knockouts },
  children,
}: {
  played: GamesPlayed;
  children?: ReactNode;
}) {
  const { t, number, ordinal } = useLocale();
  return (
    <Figures>
      <Figure label={t("players.played")}>{number(games)}</Figure>
      <Figure label={t("players.wins")}>{number(wins)}</Figure>
      {best_place !== null && <Figure label={t("players.best_place")}>{ordinal(best_place)}</Figure>}
      {knockouts > 0 && <Figure label={t("cash.part_knockouts")}>{number(knockouts)}</Figure>}
      {children}
    </Figures>
  );
}
