import { Pencil } from "lucide-react";
import { useLocale } from "../../../../kit/locale";
import { Button } from "../../../widgets/Button";
import { Toolbar } from "../../../widgets/Text";
import { RunAgain } from "../../common/RunAgain";
import { useTournament } from "../context";
import styles from "../floor/floor.module.css";
import { useOfferPeriod } from "../floor/useOfferPeriod";
import { HeadResults } from "./HeadResults";
import { countHeads, headsOf, talliesOf, TALLY_KEYS } from "./heads";
import type { Tally } from "./heads";

/** What a tournament without names has in place of its tables. */
export function HeadCount() {
  const { t, number } = useLocale();
  const { game, room, isOver, money, open, play } = useTournament();
  const periodOf = useOfferPeriod();
  const { entry_cost, rebuy_cost, add_on_cost } = game.desk.floor;
  const heads = headsOf(room);

  function note(tally: Tally): string {
    if (tally === "out") return t("desk.count_left", { count: room.remaining });
    if (tally === "entries")
      return room.registration.kind === "closed" ? t("desk.registration_closed") : money(entry_cost);
    const offer = room.floor[tally];
    return offer && offer.period.kind !== "open"
      ? periodOf(offer)
      : money(tally === "rebuys" ? rebuy_cost : add_on_cost);
  }

  return (
    <>
      <div className={styles.tallies}>
        {talliesOf(room).map((tally) => (
          <button
            key={tally}
            type="button"
            // Rebuys and entries may be clicked in quick succession, but a double click must not bust two players.
            data-repeatable={tally === "out" ? undefined : ""}
            disabled={isOver}
            onClick={() => void play(countHeads({ [tally]: 1 }))}
          >
            <strong>
              {t(`floor.one_${tally}`)} <kbd>{TALLY_KEYS[tally]}</kbd>
            </strong>
            <b>{number(heads[tally])}</b>
            <small>{note(tally)}</small>
          </button>
        ))}
      </div>
      <Toolbar end={isOver && <RunAgain game={game.id} hasNames={false} />}>
        <Button size="small" icon={Pencil} onClick={() => open({ kind: "heads" })}>
          {t("floor.correct_counts")}
        </Button>
      </Toolbar>
      <HeadResults />
    </>
  );
}

/** The same, small enough for the full-screen clock. */
export function HeadButtons() {
  const { t } = useLocale();
  const { room, isOver, open, play } = useTournament();
  return (
    <>
      {talliesOf(room).map((tally) => (
        <Button key={tally} disabled={isOver} onClick={() => void play(countHeads({ [tally]: 1 }))}>
          {t(`floor.one_${tally}`)} <kbd>{TALLY_KEYS[tally]}</kbd>
        </Button>
      ))}
      <Button icon={Pencil} onClick={() => open({ kind: "heads" })}>
        {t("floor.correct_counts")}
      </Button>
    </>
  );
}
