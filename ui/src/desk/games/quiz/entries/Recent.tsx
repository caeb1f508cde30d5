import { Pencil } from "lucide-react";
import { useLocale } from "../../../../kit/locale";
import { Hint } from "../../../widgets/Text";
import { useRound } from "../context";
import styles from "./entries.module.css";
import { EntryText, tellEntry } from "./EntryText";

export function Recent() {
  const locale = useLocale();
  const { t } = locale;
  const { round, open } = useRound();
  const { recent } = round.desk;
  return (
    <section aria-label={t("quiz.recent")} className={styles.recent}>
      <h3>{t("quiz.recent")}</h3>
      {recent.length === 0 && <Hint>{t("quiz.no_answers_text")}</Hint>}
      <ol>
        {recent.map((entry) => (
          <li key={entry.number}>
            <button
              type="button"
              disabled={entry.kind === "set"}
              title={t("quiz.amend_what", { entry: tellEntry(entry, locale) })}
              onClick={() => open({ kind: "amend", entry })}
            >
              <EntryText entry={entry} />
              {entry.kind !== "set" && <Pencil />}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
