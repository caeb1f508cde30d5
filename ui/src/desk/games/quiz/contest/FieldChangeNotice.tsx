import { Flag } from "lucide-react";
import { commands } from "../../../../bindings";
import type { FieldChange, Person } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { useDesk } from "../../../shell/context";
import { Button } from "../../../widgets/Button";
import { useRound } from "../context";
import styles from "./contest.module.css";
import { GoOnTo } from "./GoOnTo";
import { useContest } from "./useContest";

const PLAYERS_NAMED = 6;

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

function Changed({ change: { leave, join, cannot_follow } }: { change: Extract<FieldChange, { kind: "changed" }> }) {
  const { t } = useLocale();
  const { describe } = useDesk();
  const { round, record } = useRound();
  const review = (follow: boolean) => void record(() => commands.reviewField(round.id, follow));
  const names = (people: Person[]) => {
    const named = people
      .slice(0, PLAYERS_NAMED)
      .map(({ name }) => name)
      .join(t("record.comma"));
    const count = people.length - PLAYERS_NAMED;
    return count > 0 ? `${named} ${t("contest.more_players", { count })}` : named;
  };
  return (
    <>
      <p>
        <strong>{t("contest.corrected")}</strong> {leave.length > 0 && t("contest.leave", { names: names(leave) })}{" "}
        {join.length > 0 && t("contest.come_in", { names: names(join) })}{" "}
        {cannot_follow && t("contest.cannot_follow", { reason: describe(cannot_follow) })}
      </p>
      {!cannot_follow && (
        <Button tone="primary" onClick={() => review(true)}>
          {t("contest.follow")}
        </Button>
      )}
      <Button onClick={() => review(false)}>{t("contest.keep")}</Button>
    </>
  );
}
