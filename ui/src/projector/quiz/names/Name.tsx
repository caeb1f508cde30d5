import { memo } from "react";
import { classes } from "../../../kit/classes";
import { Fit } from "../../parts/Fit";
import { units } from "../units";
import styles from "./Name.module.css";
import type { Billing } from "./script";
import { LEADING, prepare, set } from "./typesetting";
import type { Area, Setting } from "./typesetting";

const NOTE = { share: 0.36, smallest: 2.1, largest: 4.4 };
/** An affiliation is left out where it would be too small to read, or cost the name too much of its size. */
const ROOM = { forNote: 1.6, ofName: 0.72 };

interface Props extends Billing, Area {
  vertical: boolean;
  largest: number;
  /** Any note is shown, however little room there is. */
  needsNote?: boolean;
}

/** A name and its note, in an area of a known size. */
export const Name = memo(function Name({ name, note, isNamesake, width, height, vertical, largest, needsNote }: Props) {
  const text = prepare(name, vertical);
  const alone = set(text, { width, height }, largest);

  const noteSize = Math.min(Math.max(largest * NOTE.share, NOTE.smallest), NOTE.largest);
  const band = Math.min(noteSize * LEADING, (vertical ? width : height) / 2.6);
  const noted = set(prepare(note, vertical), vertical ? { width: band, height } : { width, height: band });
  const beside = set(text, vertical ? { width: width - band, height } : { width, height: height - band }, largest);
  const hasRoom = noted.size >= ROOM.forNote && beside.size >= alone.size * ROOM.ofName;
  const showsNote = isNamesake || (note !== "" && (needsNote || hasRoom));

  return (
    <div className={vertical ? styles.vertical : styles.horizontal}>
      <Lines setting={showsNote ? beside : alone} vertical={vertical} />
      {showsNote && <Lines className={styles.note} setting={noted} vertical={vertical} />}
    </div>
  );
});

function Lines({ setting, vertical, className }: { setting: Setting; vertical: boolean; className?: string }) {
  return setting.lines.map((line, index) => (
    <div key={index} className={classes(styles.line, className)} style={{ fontSize: units(setting.size) }}>
      {vertical ? <span lang="ja">{line}</span> : <Fit className={styles.across}>{line}</Fit>}
    </div>
  ));
}
