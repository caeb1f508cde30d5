import { ChevronDown, ChevronUp, CircleCheck } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { commands } from "../../../../bindings";
import type { Need } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { useDesk } from "../../../shell/context";
import { Button } from "../../../widgets/Button";
import { onFloor } from "../../tournament/floor/useFloor";
import { Moves } from "../../tournament/needs/Moves";
import { useGame } from "../context";
import { Act, Item } from "./Item";
import { NeedItem } from "./NeedItem";
import styles from "./needs.module.css";
import { keyOf, runsOf } from "./runs";
import type { Run } from "./runs";

const HOLDS_UP_PLAY: Need["kind"][] = ["table_should_halt", "bubble", "bubble_burst", "break_is_due"];
const LONGEST_RUN = 4;
const SHOWN_WHEN_FOLDED = 2;

export function Needs({ onSettings }: { onSettings: () => void }) {
  const { t, duration } = useLocale();
  const { attempt } = useDesk();
  const { game, room } = useGame();
  const { gap, shared_table } = game;
  const { needs } = game.desk;
  const { message } = room.floor;
  const urgent = needs.filter(({ kind }) => HOLDS_UP_PLAY.includes(kind));
  const list = (needs: Need[]) =>
    runsOf(needs).map((run) => <NeedRun key={run[0].kind} run={run} onSettings={onSettings} />);
  const isCalm = gap === null && message === null && !shared_table && room.pending_moves === 0 && needs.length === 0;

  // What holds up play comes first, and must not arrive out of sight.
  const section = useRef<HTMLElement>(null);
  const [isUrgent, mustMove] = [urgent.length > 0, room.pending_moves > 0];
  useEffect(() => {
    if (isUrgent || mustMove) section.current?.scrollTo({ top: 0 });
  }, [isUrgent, mustMove]);

  return (
    <section ref={section} aria-label={t("desk.needs")} className={styles.needs}>
      <h2>{t("desk.needs")}</h2>
      {isCalm && (
        <p className={styles.calm}>
          <CircleCheck /> {t("desk.needs_nothing")}
        </p>
      )}
      {gap !== null && (
        <Item text={t("desk.need_gap", { span: duration(gap) })}>
          <Act primary label={t("desk.give_back")} command={{ op: "give_back", gap }} />
          <Button size="small" onClick={() => void attempt(() => commands.dismissGap(game.id))}>
            {t("desk.let_it_stand")}
          </Button>
        </Item>
      )}
      {list(urgent)}
      {mustMove && <Moves />}
      {shared_table && (
        <Item text={t("desk.need_shared_table", { ...shared_table, table: String(shared_table.table) })} />
      )}
      {list(needs.filter((need) => !urgent.includes(need)))}
      {message !== null && (
        <Item text={t("floor.message_is_up", { text: message })}>
          <Act label={t("floor.take_down")} command={onFloor({ kind: "set_message", text: null })} />
        </Item>
      )}
    </section>
  );
}

/** Needs of one kind, folded if they would push the others out of sight. */
function NeedRun({ run, onSettings }: { run: Run; onSettings: () => void }) {
  const { t } = useLocale();
  const [isUnfolded, setUnfolded] = useState(false);
  const isLong = run.length > LONGEST_RUN;
  const item = (need: Need) => <NeedItem key={keyOf(need)} need={need} onSettings={onSettings} />;
  if (!isLong) return run.map(item);
  return (
    <>
      {run.slice(0, SHOWN_WHEN_FOLDED).map(item)}
      <Button
        size="small"
        tone="quiet"
        icon={isUnfolded ? ChevronUp : ChevronDown}
        aria-expanded={isUnfolded}
        onClick={() => setUnfolded(!isUnfolded)}
      >
        {t("floor.more_like_this", { count: run.length - SHOWN_WHEN_FOLDED })}
      </Button>
      {isUnfolded && run.slice(SHOWN_WHEN_FOLDED).map(item)}
    </>
  );
}
