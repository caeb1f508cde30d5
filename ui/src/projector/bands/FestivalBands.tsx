// The bands for flights, mystery bounties, a shootout's round and the colours of the chips.

import { Coins, Mail, Plane, Swords } from "lucide-react";
import type { RoomView } from "../../bindings";
import { ChipDisc } from "../../kit/poker/ChipDisc";
import { useLocale } from "../../kit/locale";
import { Fit } from "../parts/Fit";
import { Band } from "./Band";
import styles from "./Bands.module.css";

export function FlightsBand({ room: { floor } }: { room: RoomView }) {
  const { t } = useLocale();
  if (!floor.day) return null;
  const { ends_after_level: level, plays_down_to: count, flights } = floor.day;
  const today = [
    level !== null && t("festival.ends_after", { level }),
    count !== null && t("festival.went_through", { count }),
  ];
  const soFar = flights && `${t("festival.event_so_far")}: ${t("festival.event_figures", flights)}`;
  const [main, label] = [...today, soFar].filter((line) => typeof line === "string");
  return (
    <Band Icon={Plane} label={label} testId="flights">
      <Fit>{main}</Fit>
    </Band>
  );
}

export function MysteryBand({ room: { floor, currency } }: { room: RoomView }) {
  const { t, money, number } = useLocale();
  if (!floor.mystery) return null;
  return (
    <Band Icon={Mail} label={t("festival.sealed", { count: floor.mystery.sealed })} testId="envelopes-left">
      <Fit>
        {floor.mystery.top.map(([amount, count]) => (
          <span key={amount} className={styles.item}>
            <b>{money(amount, currency)}</b> {count > 1 && `×${number(count)}`}
          </span>
        ))}
      </Fit>
    </Band>
  );
}

export function RoundBand({ room: { floor } }: { room: RoomView }) {
  const { t } = useLocale();
  if (!floor.shootout) return null;
  const { round, tables, tables_playing: count } = floor.shootout;
  return (
    <Band Icon={Swords} label={t("festival.round", { round })} testId="round">
      <Fit>{t("festival.tables_playing", { count, tables })}</Fit>
    </Band>
  );
}

export function ChipsBand({ room: { floor } }: { room: RoomView }) {
  const { t, number } = useLocale();
  return (
    <Band Icon={Coins} label={t("festival.chip_values")} testId="chip-legend">
      <Fit>
        {floor.chip_colours.map(([value, colour]) => (
          <span key={value} className={styles.item}>
            <ChipDisc colour={colour} /> {number(value)}
          </span>
        ))}
      </Fit>
    </Band>
  );
}
