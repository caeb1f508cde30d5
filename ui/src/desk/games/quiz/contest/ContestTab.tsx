import { Network } from "lucide-react";
import { useState } from "react";
import { commands } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { RenameField } from "../../../shell/editing/RenameField";
import { Button } from "../../../widgets/Button";
import { Hint } from "../../../widgets/Text";
import { useRound } from "../context";
import styles from "./contest.module.css";
import { JoinDialog } from "./JoinDialog";
import { NextRoundButton } from "./NextRoundButton";
import { RoundCard } from "./RoundCard";
import { stagesOf } from "./stages";
import { useContest } from "./useContest";

export function ContestTab() {
  const { t } = useLocale();
  const { board } = useRound();
  const contest = useContest();
  const [isJoining, setJoining] = useState(false);
  if (!contest) return null;
  const { name, rounds } = contest;
  return (
    <div className={styles.tab}>
      <div className={styles.heading}>
        {name ? (
          <RenameField
            label={t("contest.name")}
            name={name.name}
            onRename={(typed) => commands.renameContest(name.id, typed)}
          />
        ) : (
          <p>{t("contest.on_its_own")}</p>
        )}
        <Button icon={Network} onClick={() => setJoining(true)}>
          {t(name ? "contest.join_another" : "contest.join")}
        </Button>
        <NextRoundButton />
      </div>
      <ol className={styles.stages} aria-label={t("contest.stages")}>
        {stagesOf(rounds).map((stage, index) => (
          <li key={index}>
            <h2>{t("contest.stage", { number: index + 1 })}</h2>
            {stage.map((round) => (
              <RoundCard key={round.id} round={round} rounds={rounds} />
            ))}
          </li>
        ))}
      </ol>
      {board.status !== "completed" && board.status !== "cancelled" && <Hint>{t("contest.next_hint")}</Hint>}
      {isJoining && <JoinDialog contest={contest} onClose={() => setJoining(false)} />}
    </div>
  );
}
