import { UserRound } from "lucide-react";
import { useState } from "react";
import type { GameId, Person } from "../../bindings";
import { classes } from "../../kit/classes";
import { useLocale } from "../../kit/locale";
import { queries } from "../../kit/queries";
import { useQueryAt } from "../../kit/useQueryAt";
import styles from "../common/phone.module.css";

export function NamePicker({
  game,
  edition,
  onPick,
}: {
  game: GameId;
  edition: number;
  onPick: (person: Person) => void;
}) {
  const { t } = useLocale();
  /** `null` until the player asks for the list. */
  const [typed, setTyped] = useState<string | null>(null);
  const { value: found } = useQueryAt(typed === null ? null : queries.entrantsNamed(game, typed), edition);
  if (typed === null) {
    return (
      <section className={styles.card}>
        <button type="button" className={classes(styles.primary, styles.withIcon)} onClick={() => setTyped("")}>
          <UserRound size={20} />
          {t("phone.pick")}
        </button>
        <p className={styles.muted}>{t("phone.pick_text")}</p>
      </section>
    );
  }
  return (
    <section className={styles.card}>
      <label className={styles.field}>
        {t("phone.your_name")}
        <input
          type="search"
          autoFocus
          autoComplete="off"
          maxLength={100}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </label>
      {found?.length === 0 && <p className={styles.muted}>{t("phone.no_such_name")}</p>}
      <ul className={styles.rows}>
        {found?.map((person) => (
          <li key={person.id}>
            <button type="button" onClick={() => onPick(person)}>
              {person.name}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
