import { ArrowRight } from "lucide-react";
import { commands } from "../../../../bindings";
import type { ContestRound } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { useDesk } from "../../../shell/context";
import { Button } from "../../../widgets/Button";
import styles from "./contest.module.css";

/** Opens another round of the contest, on the projectors too. */
export function GoOnTo({ round, focused }: { round: ContestRound; focused?: boolean }) {
  const { t } = useLocale();
  const { attempt } = useDesk();
  return (
    <Button
      data-autofocus={focused || undefined}
      icon={ArrowRight}
      className={styles.goOn}
      onClick={() => void attempt(() => commands.goOnTo(round.id))}
    >
      <span>{t("contest.go_on_to", { round: round.name })}</span>
    </Button>
  );
}
