import { useState } from "react";
import { useLocale } from "../../../kit/locale";
import { Tabs } from "../../widgets/Tabs";
import { RecordTab } from "../common/RecordTab";
import { ContestTab } from "./contest/ContestTab";
import { FieldChangeNotice } from "./contest/FieldChangeNotice";
import { useRound } from "./context";
import { Answers } from "./entries/Answers";
import { Paper } from "./paper/Paper";
import { QuestionsTab } from "./questions/QuestionsTab";
import { Results } from "./results/Results";
import styles from "./Round.module.css";
import { RoundSearch } from "./RoundSearch";
import { RoundSettings } from "./settings/RoundSettings";
import { Scoring } from "./tiles/Scoring";

const TABS = ["scores", "answers", "results", "questions", "contest", "record", "settings"] as const;
type Tab = (typeof TABS)[number];

export function Workspace() {
  const { t } = useLocale();
  const { round, board } = useRound();
  const [chosen, setChosen] = useState<Tab>("scores");
  const isPaper = board.format === "paper";
  const tabs = TABS.filter((it) => !isPaper || (it !== "answers" && it !== "questions"));
  const tab = tabs.includes(chosen) ? chosen : "scores";
  return (
    <main className={styles.workspace}>
      {round.field_change && <FieldChangeNotice />}
      <header>
        <RoundSearch />
        <Tabs value={tab} options={tabs.map((it) => [it, t(`quiz.tab_${it}`)])} onChange={setChosen} />
      </header>
      <div key={tab} className={styles.content}>
        {tab === "scores" && (isPaper ? <Paper /> : <Scoring />)}
        {tab === "answers" && <Answers />}
        {tab === "results" && <Results />}
        {tab === "questions" && <QuestionsTab />}
        {tab === "contest" && <ContestTab />}
        {tab === "record" && <RecordTab game={round.id} currency="POINTS" />}
        {tab === "settings" && <RoundSettings />}
      </div>
    </main>
  );
}
