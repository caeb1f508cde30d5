import { useState } from "react";
import { useLocale } from "../../../kit/locale";
import { Tabs } from "../../widgets/Tabs";
import { RecordTab } from "../common/RecordTab";
import { ContestTab } from "./contest/ContestTab";
import { FieldChangeNotice } from "./contest/FieldChangeNotice";
import { useRound } from "./context";
import { kindOf } from "./kinds";
import styles from "./Round.module.css";
import { RoundSearch } from "./RoundSearch";
import { RoundSettings } from "./settings/RoundSettings";

const TABS = ["scores", "answers", "results", "questions", "contest", "record", "settings"] as const;
type Tab = (typeof TABS)[number];

const Record = () => <RecordTab game={useRound().round.id} currency="POINTS" />;

export function Workspace() {
  const { t } = useLocale();
  const { round, board } = useRound();
  const [chosen, setChosen] = useState<Tab>("scores");
  const contents = { ...kindOf(board).tabs, contest: ContestTab, record: Record, settings: RoundSettings };
  const tabs = TABS.filter((it) => it in contents);
  const tab = tabs.includes(chosen) ? chosen : "scores";
  const Content = contents[tab];
  return (
    <main className={styles.workspace}>
      {round.field_change && <FieldChangeNotice />}
      <header>
        <RoundSearch />
        <Tabs value={tab} options={tabs.map((it) => [it, t(`quiz.tab_${it}`)])} onChange={setChosen} />
      </header>
      <div key={tab} className={styles.content}>
        {Content && <Content />}
      </div>
    </main>
  );
}
