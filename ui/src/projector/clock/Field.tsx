import type { PokerPane } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { Figure } from "../parts/Figure";
import { PlayersLeft } from "../parts/figures";
import { Label } from "../parts/Label";
import { Remaining } from "../parts/Remaining";
import lettering from "../parts/type.module.css";

/** What stands beside a tournament's clock. */
export function Field({ pane: { room, ahead } }: { pane: PokerPane }) {
  const { t, number } = useLocale();
  const { next_break, level } = room.clock;
  return (
    <>
      <PlayersLeft room={room} />
      <Figure label={t("room.average_stack")} note={t("common.big_blinds", { count: room.average_big_blinds })}>
        {number(room.average_stack)}
      </Figure>
      {next_break && level !== null && (
        <div>
          <Label>{t("room.break_in")}</Label>
          <Remaining className={lettering.figure} countdown={next_break} ahead={ahead} />
        </div>
      )}
    </>
  );
}
