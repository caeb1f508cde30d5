import { TriangleAlert } from "lucide-react";
import type { EntryView, ScorePreview, Tile, TileChange } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { List } from "../../../widgets/List";
import { Gold, Hint } from "../../../widgets/Text";
import styles from "./entries.module.css";
import { EntryText } from "./EntryText";

const MOST_ENTRIES = 12;

/** These lead the list. The others only move up or down past them. */
const isRescored = ({ before, after }: TileChange) =>
  before.main_line !== after.main_line || before.score_line !== after.score_line;

/** What a change would do to the round and to later ones. */
export function Consequences({ effect }: { effect: ScorePreview }) {
  const { t } = useLocale();
  const { status_before, status_after, changes, voided, restored } = effect.consequences;
  const warnings = [
    status_after !== status_before && t(`quiz.becomes_${status_after}`),
    effect.later_rounds.length > 0 && t("quiz.later_rounds", { rounds: effect.later_rounds.join(t("record.comma")) }),
  ];
  return (
    <section aria-label={t("desk.correct_effect")} className={styles.consequences}>
      <h3>{t("desk.correct_effect")}</h3>
      {warnings.map(
        (text) =>
          text && (
            <p key={text} className={styles.warning}>
              <TriangleAlert /> {text}
            </p>
          ),
      )}
      <Entries heading={t("quiz.voided", { count: voided.length })} entries={voided} />
      <Entries heading={t("quiz.restored", { count: restored.length })} entries={restored} />
      {changes.length === 0 ? (
        <Hint>{t("quiz.standings_stay")}</Hint>
      ) : (
        <List
          label={t("desk.correct_effect")}
          rows={[...changes.filter(isRescored), ...changes.filter((change) => !isRescored(change))]}
          keyOf={({ after }) => after.person.id}
          columns={[
            { heading: t("desk.player"), fit: "main", cell: ({ after }) => after.person.name },
            { heading: t("desk.now"), cell: ({ before }) => <Standing tile={before} /> },
            { heading: t("desk.corrected"), cell: ({ after }) => <Standing tile={after} /> },
          ]}
        />
      )}
    </section>
  );
}

function Standing({ tile }: { tile: Tile }) {
  const { t, ordinal } = useLocale();
  const facts = [
    tile.state === "win" ? t("quiz.won") : tile.main_line,
    tile.score_line,
    tile.sets_won > 0 && t("quiz.sets_won", { count: tile.sets_won }),
    tile.place !== null && tile.place !== tile.rank && t("quiz.counts_as", { place: ordinal(tile.place) }),
  ];
  return (
    <>
      <strong>{ordinal(tile.rank)}</strong> {tile.qualifies && <Gold>{t("quiz.qualifies")}</Gold>}
      <Hint>{facts.filter(Boolean).join(" · ")}</Hint>
    </>
  );
}

function Entries({ heading, entries }: { heading: string; entries: EntryView[] }) {
  const { t } = useLocale();
  if (entries.length === 0) return null;
  return (
    <div>
      <strong>{heading}</strong>
      {entries.slice(0, MOST_ENTRIES).map((entry) => (
        <EntryText key={entry.number} entry={entry} />
      ))}
      {entries.length > MOST_ENTRIES && <Hint>{t("desk.and_more", { count: entries.length - MOST_ENTRIES })}</Hint>}
    </div>
  );
}
