import type { PokerPane } from "../../bindings";
import { useShows } from "../../kit/brand";
import { useLocale } from "../../kit/locale";
import { AverageStack, PlayersLeft } from "../parts/figures";
import { Label } from "../parts/Label";
import { Remaining } from "../parts/Remaining";
import lettering from "../parts/type.module.css";
import { Side } from "./Side";

/** The figures about the players, beside a tournament's clock. */
export function Field({ pane: { room, ahead } }: { pane: PokerPane }) {
  const { t } = useLocale();
  const shows = useShows();
  const { next_break, level } = room.clock;
  const nextBreak = shows("next_break") && level !== null ? next_break : null;
  if (!shows("players") && !shows("average") && !nextBreak) return null;
  return (
    <Side of="field">
      {shows("players") && <PlayersLeft room={room} />}
      <AverageStack room={room} />{" "}
      {nextBreak && (
        <div>
          <Label>{[t("projector_poker.break_in"), room.titles.next_break].filter(Boolean).join(" · ")}</Label>
          <Remaining className={lettering.figure} countdown={nextBreak} ahead={ahead} />
        </div>
      )}
    </Side>
  );
}
