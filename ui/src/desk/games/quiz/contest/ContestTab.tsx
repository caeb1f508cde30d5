import { Network, Printer } from "lucide-react";
import { useState } from "react";
import { commands } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { ExportButton } from "../../../output/exports/ExportButton";
import { usePrinting } from "../../../output/printing/usePrinting";
import { RenameField } from "../../../shell/editing/RenameField";
import { Button } from "../../../widgets/Button";
import { Hint, Toolbar } from "../../../widgets/Text";
import { useRound } from "../context";
import styles from "./contest.module.css";
import { JoinDialog } from "./JoinDialog";
import { NextRoundButton } from "./NextRoundButton";
import { RoundCard } from "./RoundCard";
import { useContest } from "./useContest";

export function ContestTab() {
  const { t } = useLocale();
  const {
    round: { id: game },
    board,
  } = useRound();
  const { print } = usePrinting();
  const contest = useContest();
  const [isJoining, setJoining] = useState(false);
  if (!contest) return null;
  const { name, rounds } = contest;
  const stages = [...new Set(rounds.map(({ stage }) => stage))];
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
        {stages.map((number) => (
          <li key={number}>
            <h2>{t("contest.stage", { number })}</h2>
            {rounds
              .filter(({ stage }) => stage === number)
              .map((round) => (
                <RoundCard key={round.id} round={round} rounds={rounds} />
              ))}
          </li>
        ))}
      </ol>
      {board.status !== "completed" && board.status !== "cancelled" && <Hint>{t("contest.next_hint")}</Hint>}
      {rounds.length > 1 && (
        <Toolbar>
          <Button icon={Printer} onClick={() => print({ kind: "game", game, sheet: "contest" }, "viewer")}>
            {t("contest.print_all")}
          </Button>
          <ExportButton subject={{ kind: "contest", game }} />
        </Toolbar>
      )}
      {isJoining && <JoinDialog contest={contest} onClose={() => setJoining(false)} />}
    </div>
  );
}
