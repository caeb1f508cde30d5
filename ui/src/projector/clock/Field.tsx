import type { PokerPane } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { useShows } from "../brand/context";
import { AverageStack, PlayersLeft } from "../parts/figures";
import { Label } from "../parts/Label";
import { Remaining } from "../parts/Remaining";
import lettering from "../parts/type.module.css";

/** What stands beside a tournament's clock. */
export function Field({ pane: { room, ahead } }: { pane: PokerPane }) {
  const { t } = useLocale();
  const shows = useShows();
  const { next_break, level } = room.clock;
  return (
    <>
      {shows("players") && <PlayersLeft room={room} />}
      <AverageStack room={room} />{" "}
      {shows("next_break") && next_break && level !== null && (
        <div>
          <Label>{t("room.break_in")}</Label>
          <Remaining className={lettering.figure} countdown={next_break} ahead={ahead} />
        </div>
      )}
    </>
  );
}
