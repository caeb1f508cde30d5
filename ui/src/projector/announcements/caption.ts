import { Armchair, Hand, Star, Swords, UserMinus } from "lucide-react";
import type { LucideIcon } from "lucide-react";
import type { Headline, RoomView } from "../../bindings";
import type { Locale } from "../../kit/locale";

export interface Caption {
  Icon: LucideIcon;
  /** The small line that says what kind of news this is. */
  topic: string;
  subject: string;
  detail?: string;
}

export function caption(headline: Headline, room: Pick<RoomView, "currency" | "remaining">, locale: Locale): Caption {
  const { t } = locale;
  const playersLeft = t("room.left_in", { count: room.remaining });
  switch (headline.kind) {
    case "seated": {
      const { player, seat } = headline;
      return { Icon: Armchair, topic: t("room.take_seat"), subject: player.name, detail: locale.seat(seat) };
    }
    case "stays":
      return { Icon: Hand, topic: t("room.move_withdrawn"), subject: t("room.stays", { name: headline.player.name }) };
    case "out": {
      const { placing } = headline;
      const prize = placing.prize > 0 ? ` · ${locale.money(placing.prize, room.currency)}` : "";
      const detail = locale.place(placing) + prize;
      return { Icon: UserMinus, topic: t("room.eliminated"), subject: placing.player.name, detail };
    }
    case "final_table":
      return { Icon: Star, topic: playersLeft, subject: t("room.final_table") };
    case "heads_up":
      return { Icon: Swords, topic: playersLeft, subject: t("room.heads_up") };
  }
}
