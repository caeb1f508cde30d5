import type { PokerPane } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { Fit } from "../parts/Fit";
import { Label } from "../parts/Label";
import { useNowAt } from "../parts/useNowAt";
import styles from "./Announcer.module.css";
import { caption } from "./caption";
import { onAir, schedule } from "./queue";

/** Shows announcements one at a time. */
export function Announcer({ pane: { room, ahead } }: { pane: PokerPane }) {
  const locale = useLocale();
  const slots = schedule(room.announcements);
  const ends = slots.map(({ until }) => until);
  const slot = onAir(slots, useNowAt(ends, ahead));
  if (!slot) return null;

  const { Icon, topic, subject, detail } = caption(slot.headline, room, locale);
  return (
    <div key={topic + subject} className={styles.banner} role="status" data-testid="announcement">
      <div className={styles.badge}>
        <Icon />
      </div>
      <div className={styles.words}>
        <Label>{topic}</Label>
        <Fit className={styles.subject} wraps>
          {subject}
        </Fit>
        {detail && (
          <Fit className={styles.detail} wraps>
            {detail}
          </Fit>
        )}
      </div>
    </div>
  );
}
