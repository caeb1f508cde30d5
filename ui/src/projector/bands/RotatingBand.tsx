import { CirclePlus, Coins, ListOrdered, RefreshCw } from "lucide-react";
import type { CSSProperties } from "react";
import type { PokerPane, RoomView } from "../../bindings";
import { ChipDisc } from "../../kit/poker/ChipDisc";
import { useLocale } from "../../kit/locale";
import { StackRange } from "../clock/StackRange";
import { usePage } from "../paging/usePage";
import { Fit } from "../parts/Fit";
import { Band } from "./Band";
import { ChipsBand, FlightsBand, MysteryBand, RoundBand } from "./FestivalBands";
import styles from "./Bands.module.css";
import { offerLabel, offerTerms } from "./offer";
import { offerOf } from "./sharingSpace";
import type { Sold, Turn } from "./sharingSpace";

/** One band that shows several items in rotation. */
export function RotatingBand({ turns, pane }: { turns: Turn[]; pane: PokerPane }) {
  const turn = turns[usePage(turns.length)];
  return (
    <div className={styles.turn}>
      {turn?.kind === "race_off" && <RaceOff room={pane.room} />}
      {turn?.kind === "alternates" && <Alternates room={pane.room} offset={turn.offset} limit={turn.limit} />}
      {turn?.kind === "offers" && turn.items.map((item) => <Offer key={item} item={item} pane={pane} />)}
      {turn?.kind === "flights" && <FlightsBand room={pane.room} />}
      {turn?.kind === "mystery" && <MysteryBand room={pane.room} />}
      {turn?.kind === "round" && <RoundBand room={pane.room} />}
      {turn?.kind === "chips" && <ChipsBand room={pane.room} />}
      {turn?.kind === "stacks" && <StackRange room={pane.room} />}
    </div>
  );
}

function RaceOff({ room: { clock, floor } }: { room: RoomView }) {
  const { t, number } = useLocale();
  return (
    <Band
      Icon={Coins}
      label={t(clock.level === null ? "projector_tournament.race_now" : "projector_tournament.race_next")}
      testId="race-off"
    >
      <Fit>
        {floor.race_off.map((value) => {
          const colour = floor.chip_colours.find(([chip]) => chip === value)?.[1];
          return (
            <span key={value} className={colour ? styles.item : styles.chip}>
              {colour && <ChipDisc colour={colour} />} {number(value)}
            </span>
          );
        })}
      </Fit>
    </Band>
  );
}

function Alternates({ room: { floor }, offset, limit }: { room: RoomView; offset: number; limit: number }) {
  const { t } = useLocale();
  return (
    <Band Icon={ListOrdered} label={t("projector_tournament.alternates", { count: floor.waiting })} testId="alternates">
      <ol className={styles.alternates} style={{ "--columns": limit } as CSSProperties}>
        {floor.alternates.slice(offset, offset + limit).map(({ id, name }, index) => (
          <li key={id}>
            <span className={styles.number}>{offset + index + 1}</span>
            <Fit wraps>{name}</Fit>
          </li>
        ))}
      </ol>
    </Band>
  );
}

function Offer({ item, pane: { room, ahead } }: { item: Sold; pane: PokerPane }) {
  const locale = useLocale();
  const offer = offerOf(item, room.floor);
  if (!offer) return null;
  const name =
    typeof item === "number" ? (room.floor.add_on_kinds[item]?.name ?? "") : locale.t(`projector_tournament.${item}`);
  return (
    <Band
      Icon={item === "rebuys" ? RefreshCw : CirclePlus}
      label={offerLabel(name, offer, ahead, locale)}
      testId={typeof item === "number" ? "further-add-on" : item}
    >
      <Fit>{offerTerms(offer, room.currency, locale)}</Fit>
    </Band>
  );
}
