import { Heart, TriangleAlert, X } from "lucide-react";
import type { Tile } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { Fit } from "../../parts/Fit";
import styles from "./Risk.module.css";

/** What the signs on the tiles mean in this format. */
export function Legend({ tiles }: { tiles: Tile[] }) {
  const { t } = useLocale();
  const risk = tiles.find((tile) => tile.risk)?.risk;
  if (!risk) return null;
  return (
    <Fit className={styles.legend}>
      {risk.next_miss.kind !== "miss" && (
        <>
          <X />
          {t(`board.key_${risk.next_miss.kind}`)}
        </>
      )}
      {risk.misses_left !== null && (
        <>
          <Heart fill="currentColor" />
          {t("board.key_misses_left")}
          <TriangleAlert />
          {t("board.key_fatal")}
        </>
      )}
    </Fit>
  );
}
