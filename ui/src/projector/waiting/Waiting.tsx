import type { PokerPane } from "../../bindings";
import { GyojiMark } from "../../kit/GyojiMark";
import { useLocale } from "../../kit/locale";
import { Columns, PagedList } from "../paging/PagedList";
import type { Leaf } from "../paging/PagedList";
import { Figure } from "../parts/Figure";
import { Fit } from "../parts/Fit";
import { Label } from "../parts/Label";
import { useSeatList } from "../seats/useSeatList";
import { FirstLevel } from "./FirstLevel";
import { StartNotice } from "./StartNotice";
import { Terms } from "./Terms";
import styles from "./Waiting.module.css";

const ROW = { minWidth: 7.2, height: 1.4, largestScale: 1.5 };

interface Props {
  pane: PokerPane;
  edition: number;
}

/** Before the draw: when it starts, what it costs, and who is in. */
export function Waiting({ pane, edition }: Props) {
  const { t, number } = useLocale();
  const { room } = pane;
  return (
    <div className={styles.stage}>
      <div className={styles.scene}>
        <div className={styles.offer}>
          <div className={styles.start}>
            <StartNotice pane={pane} />
          </div>
          <Figure
            label={t(room.floor.is_clock_only ? "projector_tournament.players" : "projector_poker.players_in")}
            testId="players"
          >
            {number(room.people)}
            {!room.floor.is_clock_only && ` / ${number(room.max_players)}`}
          </Figure>
          <Figure label={t("common.starting_chips")}>{number(room.starting_chips)}</Figure>
          <Terms room={room} />
        </div>
        {room.floor.is_clock_only ? (
          <FirstLevel room={room} />
        ) : room.people === 0 ? (
          <div className={styles.nobody}>
            <GyojiMark size="4em" />
            <Fit>{t("projector_poker.nobody_yet")}</Fit>
          </div>
        ) : (
          <div className={styles.entrants}>
            <Label>{t("projector_poker.who_is_in")}</Label>
            <PagedList total={room.people} cell={ROW}>
              {(leaf) => <Names pane={pane} edition={edition} leaf={leaf} />}
            </PagedList>
          </div>
        )}
      </div>
    </div>
  );
}

function Names({ pane, edition, leaf }: Props & { leaf: Leaf }) {
  const rows = useSeatList(pane.id, leaf.slice, edition).map(({ person }) => (
    <li key={person.id} className={styles.name}>
      <Fit wraps>{person.name}</Fit>
    </li>
  ));
  return <Columns leaf={leaf} rows={rows} />;
}
