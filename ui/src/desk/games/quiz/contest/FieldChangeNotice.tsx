import { Flag } from "lucide-react";
import { commands } from "../../../../bindings";
import type { FieldChange } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { useCorrectedField } from "../../common/correctedField";
import { Button } from "../../../widgets/Button";
import { useRound } from "../context";
import styles from "./contest.module.css";
import { GoOnTo } from "./GoOnTo";
import { useContest } from "./useContest";

/** What a correction in an earlier round means for this one. */
export function FieldChangeNotice() {
  const { t } = useLocale();
  const change = useRound().round.field_change;
  if (!change) return null;
  return (
    <section className={styles.strip} aria-label={t(`contest.flag_${change.kind}`)}>
      <Flag />
      {change.kind === "reopened" ? <Reopened name={change.round} /> : <Changed change={change} />}
    </section>
  );
}

function Reopened({ name }: { name: string }) {
  const { t } = useLocale();
  const { id } = useRound().round;
  const rounds = useContest()?.rounds ?? [];
  const sources = rounds.find((round) => round.id === id)?.sources ?? [];
  const reopened = rounds.find((round) => sources.includes(round.id) && round.listing.status !== "completed");
  return (
    <>
      <p>{t("contest.reopened", { round: name })}</p>
      {reopened && <GoOnTo round={reopened} />}
    </>
  );
}

function Changed({ change }: { change: Extract<FieldChange, { kind: "changed" }> }) {
  const { t } = useLocale();

  const { round, record } = useRound();
  const review = (follow: boolean) => void record(() => commands.reviewField(round.id, follow));
  return (
    <>
      <p>
        <strong>{t("contest.corrected")}</strong> {useCorrectedField(change)}
      </p>
      {!change.cannot_follow && (
        <Button tone="primary" onClick={() => review(true)}>
          {t("contest.follow")}
        </Button>
      )}
      <Button onClick={() => review(false)}>{t("contest.keep")}</Button>
    </>
  );
}
