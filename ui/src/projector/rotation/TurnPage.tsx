import type { PictureId, PokerPane, RoomView } from "../../bindings";
import { useBrand } from "../../kit/brand";
import { useLocale } from "../../kit/locale";
import { useBrandPicture } from "../../kit/usePicture";
import styles from "../lists/lists.module.css";
import { Ranked } from "../lists/Ranked";
import { UnderClock } from "../lists/UnderClock";
import { Columns, PagedList, sliceOf } from "../paging/PagedList";
import { PageByRound } from "../paging/usePage";
import { Fit } from "../parts/Fit";
import { Label } from "../parts/Label";
import { bandsOf, placesOf, prizeWords, winsSomething } from "../prizes/words";
import { SeatDraw } from "../seats/SeatDraw";
import type { Turn } from "./turns";

const RULE = { minWidth: Infinity, height: 1.7, largestScale: 1.4 };

export function TurnPage({
  pane,
  edition,
  turn,
  round,
}: {
  pane: PokerPane;
  edition: number;
  turn: Turn;
  round: number;
}) {
  return (
    <PageByRound value={round}>
      {turn.page === "seats" ? (
        <SeatDraw pane={pane} edition={edition} />
      ) : (
        <UnderClock pane={pane}>
          {turn.page === "prizes" && <Prizes room={pane.room} />}
          {turn.page === "standings" && <Standings room={pane.room} />}
          {turn.page === "sponsors" && <Sponsor picture={turn.picture} />}
          {turn.page === "house_rules" && <HouseRules />}
        </UnderClock>
      )}
    </PageByRound>
  );
}

function Prizes({ room }: { room: RoomView }) {
  const locale = useLocale();
  const rows = bandsOf(room).map((band) => ({
    rank: placesOf(band, locale),
    figure: prizeWords(band, room.currency, locale),
    isMoney: true,
  }));
  return <Ranked title={locale.t("festival.page_prizes")} rows={rows} />;
}

/** The largest stacks that have been counted, and then the places that are decided. */
function Standings({ room: { floor, placings, currency } }: { room: RoomView }) {
  const locale = useLocale();
  const leaders = floor.chip_leaders.map(([{ name }, chips], index) => ({
    rank: locale.number(index + 1),
    name,
    figure: locale.number(chips),
  }));
  const placed = placings.map((placing) => ({
    rank: locale.number(placing.place),
    name: placing.player.name,
    figure: winsSomething(placing) ? prizeWords(placing, currency, locale) : "",
    isMoney: true,
  }));
  return <Ranked title={locale.t("festival.page_standings")} rows={[...leaders, ...placed]} />;
}

function Sponsor({ picture }: { picture: PictureId }) {
  const source = useBrandPicture(picture);
  return <div className={styles.sponsor}>{source && <img src={source} alt="" data-testid="sponsor" />}</div>;
}

function HouseRules() {
  const { t } = useLocale();
  const rules = useBrand().house_rules.split("\n");
  const rows = rules.map((rule, line) => (
    <li key={line} className={styles.rule} data-testid="house-rule">
      <Fit wraps>{rule}</Fit>
    </li>
  ));
  return (
    <section className={styles.page}>
      <Label className={styles.title}>{t("festival.page_house_rules")}</Label>
      <PagedList total={rows.length} cell={RULE}>
        {(leaf) => <Columns leaf={leaf} rows={sliceOf(rows, leaf.slice)} />}
      </PagedList>
    </section>
  );
}
