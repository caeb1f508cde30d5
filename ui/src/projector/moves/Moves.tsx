import { ArrowRight, Footprints } from "lucide-react";
import type { MoveView, RoomView } from "../../bindings";
import { classes } from "../../kit/classes";
import { useLocale } from "../../kit/locale";
import { paginate } from "../paging/layout";
import { PageMark } from "../paging/PageMark";
import { usePage } from "../paging/usePage";
import { Fit } from "../parts/Fit";
import { Label } from "../parts/Label";
import tones from "../parts/tones.module.css";
import styles from "./Moves.module.css";

/** A wide pane shows a whole table at once, in two columns. */
const ROWS = 5;
/** Up to this many moves, each gets a line of large letters. */
const FEW = 2;
/** Above or below other bands. */
const ROWS_WHEN_CROWDED = 3;

interface Props {
  room: RoomView;
  narrow: boolean;
  crowded: boolean;
}

/** Who has to change seats. It stays up until the director confirms. */
export function Moves({ room: { moves, pending_moves }, narrow, crowded }: Props) {
  const { t } = useLocale();
  const few = moves.length <= (crowded && narrow ? 1 : FEW);
  const columns = few || narrow ? 1 : 2;
  const { pages, perPage } = paginate(moves.length, columns * (crowded ? ROWS_WHEN_CROWDED : ROWS));
  const page = usePage(pages);
  const shown = moves.slice(page * perPage, (page + 1) * perPage);
  const reasons = new Set(shown.map(({ reason }) => t(`common.reason_${reason}`)));
  const unlisted =
    pending_moves > moves.length ? [t("projector_poker.more_moves", { count: pending_moves - moves.length })] : [];
  return (
    <div className={classes(styles.moves, tones.vermilion)}>
      <div className={styles.title}>
        <Label>
          <Footprints />
          {[t("projector_poker.table_move"), ...reasons, ...unlisted].join(" · ")}
        </Label>
        <PageMark page={page} pages={pages} />
      </div>
      <ul
        className={classes(styles.list, few ? styles.few : styles.many)}
        style={{ gridTemplateRows: `repeat(${Math.ceil(perPage / columns)}, 1fr)` }}
      >
        {shown.map((move) => (
          <Move key={move.player.id} move={move} brief={!few} />
        ))}
      </ul>
    </div>
  );
}

/** `brief` leaves out the seat that a player is leaving, which they already know. */
function Move({ move: { player, from, to }, brief }: { move: MoveView; brief: boolean }) {
  const { seat } = useLocale();
  return (
    <li className={styles.move} data-testid="move">
      <Fit className={styles.name} wraps>
        {player.name}
      </Fit>
      {!brief && (
        <Fit className={styles.from} wraps>
          {seat(from)}
        </Fit>
      )}
      <ArrowRight size="0.8em" strokeWidth={3} />
      <Fit wraps>{seat(to)}</Fit>
    </li>
  );
}
