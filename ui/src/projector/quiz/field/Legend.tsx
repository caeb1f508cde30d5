import { Heart, TriangleAlert, X } from "lucide-react";
import type { Tile } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { Fit } from "../../parts/Fit";
import styles from "./Risk.module.css";
import type { Rows } from "./rows";

/** What the signs on the tiles mean in this format. */
export function Legend({ tiles, rows }: { tiles: Tile[]; rows: Rows }) {
  const { t } = useLocale();
  const risk = tiles.find((tile) => tile.risk)?.risk;
  if (!risk || !(rows.cost || rows.spare)) return null;
  return (
    <Fit className={styles.legend}>
      {rows.cost && risk.next_miss.kind !== "miss" && (
        <>
          <X />
          {t(
            risk.next_miss.kind === "locks" || risk.next_miss.kind === "sits_out"
              ? "projector_quiz.key_cost"
              : `projector_quiz.key_${risk.next_miss.kind}`,
          )}
        </>
      )}
      {rows.spare && (
        <>
          <Heart fill="currentColor" />
          {t("projector_quiz.key_misses_left")}
          <TriangleAlert />
          {t("projector_quiz.key_fatal")}
        </>
      )}
    </Fit>
  );
}
