import { useState } from "react";
import type { Span } from "../../../bindings";
import { classes } from "../../../kit/classes";
import { useLocale } from "../../../kit/locale";
import { coreNow } from "../../../kit/time";
import { Fit } from "../../parts/Fit";
import tones from "../../parts/tones.module.css";
import type { GlorySlot } from "../moments";
import { billingOf } from "../names/script";
import styles from "./WinnerBanner.module.css";

/** The banner that covers the tiles for a moment when a player wins. */
export function WinnerBanner({ glory: { tile, from }, ahead }: { glory: GlorySlot; ahead: Span }) {
  const { t } = useLocale();
  // A window that opens in the middle of it joins the motion where it has got to.
  const [elapsed] = useState(() => Math.max(0, coreNow(ahead) - from));
  const motion = { animationDelay: `${-elapsed}ms` };
  const { name, note } = billingOf(tile);
  return (
    <div className={styles.glory} style={motion} role="status" data-testid="glory">
      <div className={classes(styles.place, tones.vermilion)}>
        <Fit className={styles.ordinal}>{tile.main_line}</Fit>
        <Fit className={styles.wins}>{t("projector_quiz.wins")}</Fit>
      </div>
      <div className={classes(styles.who, tones.medal)} style={motion}>
        <Fit className={styles.name} wraps>
          {name}
        </Fit>
        {note && <Fit className={styles.note}>{note}</Fit>}
      </div>
    </div>
  );
}
