import { Armchair, Hand, PartyPopper, Star, Swords, UserMinus } from "lucide-react";
import type { LucideIcon } from "lucide-react";
import type { FloorView, Headline, RoomView } from "../../bindings";
import type { Locale } from "../../kit/locale";
import { prizeWords, winsSomething } from "../prizes/words";

export interface Caption {
  Icon: LucideIcon;
  /** The small line that says what kind of announcement this is. */
  topic: string;
  subject: string;
  detail?: string;
}

type Room = Pick<RoomView, "currency" | "remaining"> & { floor: Pick<FloorView, "awards"> };

export function caption(headline: Headline, room: Room, locale: Locale): Caption {
  const { t } = locale;
  const playersLeft = t("projector_poker.left_in", { count: room.remaining });
  switch (headline.kind) {
    case "seated": {
      const { player, seat } = headline;
      return {
        Icon: Armchair,
        topic: t("projector_poker.take_seat"),
        subject: player.name,
        detail: locale.seat(seat),
      };
    }
    case "stays":
      return {
        Icon: Hand,
        topic: t("projector_poker.move_withdrawn"),
        subject: t("projector_poker.stays", { name: headline.player.name }),
      };
    case "out": {
      const { placing } = headline;
      const prize = winsSomething(placing) ? ` · ${prizeWords(placing, room.currency, locale)}` : "";
      const detail = locale.place(placing) + prize;
      return { Icon: UserMinus, topic: t("projector_poker.eliminated"), subject: placing.player.name, detail };
    }
    case "out_of_flight":
      return { Icon: UserMinus, topic: t("projector_poker.eliminated"), subject: headline.player.name };
    case "final_table":
      return { Icon: Star, topic: playersLeft, subject: t("projector_poker.final_table") };
    case "heads_up":
      return { Icon: Swords, topic: playersLeft, subject: t("projector_poker.heads_up") };
    case "in_the_money":
      return {
        Icon: PartyPopper,
        topic: playersLeft,
        subject: t(room.floor.awards ? "projector_tournament.in_the_prizes" : "projector_tournament.in_the_money"),
      };
  }
}
