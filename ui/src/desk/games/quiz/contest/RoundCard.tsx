import { Flag } from "lucide-react";
import { commands } from "../../../../bindings";
import type { ContestRound } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { useDesk } from "../../../shell/context";
import { Gold } from "../../../widgets/Text";
import { useRound } from "../context";
import { RoundStatus } from "../RoundStatus";
import styles from "./contest.module.css";

const QUALIFIERS_NAMED = 8;

/** A click anywhere on the card opens the round, on the projectors too. */
export function RoundCard({ round, rounds }: { round: ContestRound; rounds: ContestRound[] }) {
  const { t } = useLocale();
  const { attempt } = useDesk();
  const isOpen = useRound().round.id === round.id;
  const { listing, qualifiers, take, field_change } = round;
  const sources = rounds.filter(({ id }) => round.sources.includes(id)).map(({ name }) => name);
  const facts = [
    t(`formats.${listing.format ?? "paper"}`),
    t("contest.count_players", { count: listing.players.length }),
    listing.qualifiers && t("settings.qualifiers_summary", { count: listing.qualifiers }),
  ];
  return (
    <article className={styles.round} aria-current={isOpen}>
      <header>
        <button type="button" onClick={() => void attempt(() => commands.goOnTo(round.id))}>
          {round.name}
        </button>
        <RoundStatus status={listing.status} />
      </header>
      <small>{facts.filter(Boolean).join(" · ")}</small>
      {take && sources.length > 0 && (
        <small>{t(`contest.from_${take}`, { rounds: sources.join(t("record.comma")) })}</small>
      )}
      {field_change && (
        <strong className={styles.flag}>
          <Flag />
          {t(`contest.flag_${field_change.kind}`)}
        </strong>
      )}
      {qualifiers.length > 0 && (
        <ol className={styles.qualifiers} aria-label={t("contest.take_qualifiers")}>
          {qualifiers.slice(0, QUALIFIERS_NAMED).map(({ id, name }) => (
            <li key={id}>{listing.winners.includes(id) ? <Gold>{name}</Gold> : name}</li>
          ))}
        </ol>
      )}
      {qualifiers.length > QUALIFIERS_NAMED && (
        <small>{t("contest.more_players", { count: qualifiers.length - QUALIFIERS_NAMED })}</small>
      )}
    </article>
  );
}
