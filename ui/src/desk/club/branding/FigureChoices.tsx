import { commands } from "../../../bindings";
import type { ProjectorFigure } from "../../../bindings";
import { useShows } from "../../../kit/brand";
import { useLocale } from "../../../kit/locale";
import { useDesk } from "../../shell/context";
import styles from "./branding.module.css";

/** In the columns that they have on the projector. */
const FIGURES: ProjectorFigure[] = [
  "players",
  "registration",
  "pool",
  "average",
  "next_blinds",
  "stakes",
  "next_break",
  "stacks",
  "prizes",
  "total_chips",
  "time_of_day",
];

export function FigureChoices() {
  const { t } = useLocale();
  const { attempt } = useDesk();
  const shows = useShows();
  return (
    <fieldset className={styles.figures}>
      <legend>{t("branding.figures")}</legend>
      {FIGURES.map((figure) => (
        <label key={figure}>
          <input
            type="checkbox"
            checked={shows(figure)}
            onChange={({ target }) => void attempt(() => commands.showFigure(figure, target.checked))}
          />
          {t(`branding.figure_${figure}`)}
        </label>
      ))}
    </fieldset>
  );
}
