// Figures that several scenes show.

import type { RoomView } from "../../bindings";
import { useShows } from "../../kit/brand";
import { useLocale } from "../../kit/locale";
import { Figure } from "./Figure";

export function PlayersLeft({ room }: { room: RoomView }) {
  const { t, number } = useLocale();
  return (
    <Figure label={t("projector_poker.players_left")} testId="players">
      {number(room.remaining)} / {number(room.entries)}
    </Figure>
  );
}

export function AverageStack({ room }: { room: RoomView }) {
  const { t, number } = useLocale();
  const shows = useShows();
  if (!shows("average")) return null;
  return (
    <Figure
      label={t("projector_poker.average_stack")}
      note={t("common.big_blinds", { count: room.average_big_blinds })}
    >
      {number(room.average_stack)}
    </Figure>
  );
}

export function Pool({ room }: { room: RoomView }) {
  const { t, money } = useLocale();
  return (
    <Figure label={t("projector_poker.pool")} money testId="pool">
      {money(room.prize_pool, room.currency)}
    </Figure>
  );
}
