import type { TeamView } from "../../../../bindings";
import { classes } from "../../../../kit/classes";
import { useLocale } from "../../../../kit/locale";
import { stars } from "../../../../kit/quiz/tiles";
import styles from "./tiles.module.css";

/** It heads the row of the team's members. */
export function TeamTile({
  team: { name, face, state, leg, sets_won },
  onOpen,
}: {
  team: TeamView;
  onOpen: () => void;
}) {
  const { t } = useLocale();
  return (
    <li className={classes(styles.tile, styles.team, styles[state])}>
      <div>
        <button type="button" className={styles.name} title={name} onClick={onOpen}>
          <b>{name}</b>
        </button>
        <p className={styles.score}>
          <strong className={classes(face.main.includes("○") && styles.counted)}>{face.main}</strong>{" "}
          <span className={styles.marked}>{face.detail}</span>
        </p>
        <small>
          {leg && state === "playing" && t("quiz.leg", leg)} {stars(sets_won)}
        </small>
      </div>
    </li>
  );
}
