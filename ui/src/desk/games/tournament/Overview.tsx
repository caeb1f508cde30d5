import type { EntryWindow } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { computerTime } from "../../../kit/time";
import { Button } from "../../widgets/Button";
import { Figure, Figures, Gold, Hint, Toolbar } from "../../widgets/Text";
import { useTournament } from "./context";
import { DealButton } from "./deal/DealButton";
import { FloorFacts } from "./floor/FloorFacts";

/** The field, the pool and whether people can still enter. */
export function Overview() {
  const { t, number, timeOfDay } = useLocale();
  const { game, room, started, isOver, money, play } = useTournament();
  const { registration, reentry } = room;
  const isOpen = registration.kind !== "closed";

  function state(window: EntryWindow): string {
    if (window.kind !== "through_level") return t(`desk.window_${window.kind}`);
    if (window.closes?.kind !== "running") return t("desk.window_through_level", { level: window.level });
    return t("desk.window_until", { time: timeOfDay(computerTime(window.closes.until, game.ahead)) });
  }

  return (
    <>
      <Figures>
        <Figure label={t(started && !isOver ? "desk.players_left" : "desk.entries")}>
          {started && !isOver ? `${number(room.remaining)} / ${number(room.entries)}` : number(room.entries)}
        </Figure>
        {started && !isOver && (
          <Figure label={`${t("desk.average")} · ${t("common.big_blinds", { count: room.average_big_blinds })}`}>
            {number(room.average_stack)}
          </Figure>
        )}
        {!started && <Figure label={t("settings.buy_in")}>{money(game.desk.floor.entry_cost)}</Figure>}
        {!room.floor.awards && (
          <Figure label={t("desk.prize_pool")}>
            <Gold>{money(room.prize_pool)}</Gold>
          </Figure>
        )}
      </Figures>
      {!isOver && room.scene !== "bags" && !(room.floor.shootout && started) && (
        <Toolbar
          end={
            <Button size="small" onClick={() => void play({ op: isOpen ? "close_registration" : "open_registration" })}>
              {t(isOpen ? "desk.close_registration" : "desk.reopen_registration")}
            </Button>
          }
        >
          <Hint>
            {t("desk.registration_state", { state: state(registration) })}
            {reentry && <br />}
            {reentry && t("desk.reentry_state", { state: state(reentry) })}
          </Hint>
        </Toolbar>
      )}
      <FloorFacts />
      <DealButton />
    </>
  );
}
