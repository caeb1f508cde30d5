import type { DealtGroup } from "../../../../../bindings";
import { useLocale } from "../../../../../kit/locale";
import styles from "./next.module.css";

export function SeedingPreview({ groups }: { groups: DealtGroup[] }) {
  const { t, ordinal, signed } = useLocale();
  return (
    <div role="group" tabIndex={0} aria-label={t("settings.preview")} className={styles.groups}>
      {groups.map(({ name, players }, index) => (
        <section key={index}>
          <h3>
            {name} <small>{t("contest.count_players", { count: players.length })}</small>
          </h3>
          <ol>
            {players.map(({ person, earlier_rank, head_start }) => (
              <li key={person.id}>
                <small>{ordinal(earlier_rank)}</small> <span>{person.name}</span>{" "}
                {head_start > 0 && <b>{signed(head_start)}</b>}
              </li>
            ))}
          </ol>
        </section>
      ))}
    </div>
  );
}
