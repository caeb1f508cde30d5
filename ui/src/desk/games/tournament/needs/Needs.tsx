import { useEffect, useRef } from "react";
import type { Need } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Act, Item } from "../../poker/needs/Item";
import { NeedList } from "../../poker/needs/NeedList";
import { NeedsPanel } from "../../poker/needs/NeedsPanel";
import { useTournament } from "../context";
import { FlightsChanged } from "../days/FlightsChanged";
import { Moves } from "./Moves";
import { NeedItem } from "./NeedItem";

const HOLDS_UP_PLAY: Need["kind"][] = [
  "table_should_halt",
  "bubble",
  "bubble_burst",
  "break_is_due",
  "time_to_bag",
  "round_is_over",
  "envelope_due",
];

export function Needs({ onSettings }: { onSettings: () => void }) {
  const { t } = useLocale();
  const { game, room } = useTournament();
  const { needs } = game.desk;
  const { message } = room.floor;
  const urgent = needs.filter(({ kind }) => HOLDS_UP_PLAY.includes(kind));
  const itemOf = (need: Need) => <NeedItem need={need} onSettings={onSettings} />;

  // What holds up play comes first, and must not arrive out of sight.
  const panel = useRef<HTMLElement>(null);
  const [isUrgent, mustMove] = [urgent.length > 0, room.pending_moves > 0];
  useEffect(() => {
    if (isUrgent || mustMove) panel.current?.scrollTo({ top: 0 });
  }, [isUrgent, mustMove]);

  return (
    <NeedsPanel
      ref={panel}
      isEmpty={message === null && !mustMove && needs.length === 0 && !game.field_change}
      urgent={
        <>
          {game.field_change && <FlightsChanged change={game.field_change} />}
          <NeedList needs={urgent} itemOf={itemOf} />
          {mustMove && <Moves />}
        </>
      }
    >
      <NeedList needs={needs.filter((need) => !urgent.includes(need))} itemOf={itemOf} />
      {message !== null && (
        <Item text={t("floor.message_is_up", { text: message })}>
          <Act label={t("floor.take_down")} command={{ op: "set_message", text: null }} />
        </Item>
      )}
    </NeedsPanel>
  );
}
