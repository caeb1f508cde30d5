import { ArrowDown, ArrowUp, ClipboardPaste } from "lucide-react";
import type { ClipboardEvent, CSSProperties } from "react";
import type { Tile } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Button, IconButton } from "../../../widgets/Button";
import { Empty } from "../../../widgets/Empty";
import { Hint, Toolbar } from "../../../widgets/Text";
import { useRound } from "../context";
import { Ranking } from "../results/Ranking";
import { MarkRow } from "./MarkRow";
import { TIE_BREAK_CELLS } from "./marks";
import type { Cell } from "./marks";
import styles from "./paper.module.css";
import { tieBreakRule } from "./tieBreakRule";

/** The marks by seat, where rows stay put, beside the ranking that follows from them. */
export function Paper() {
  const locale = useLocale();
  const { t } = locale;
  const { round, tiles, open, score } = useRound();
  const paste = (
    <>
      <Button onClick={() => open({ kind: "list", text: "" })}>{t("desk.paste_list")}</Button>
      <Button icon={ClipboardPaste} onClick={() => open({ kind: "marks", text: "" })}>
        {t("quiz.paste_marks")}
      </Button>
    </>
  );
  if (tiles.length === 0) {
    return (
      <Empty title={t("desk.nobody_yet")} text={t("quiz.paper_empty")}>
        <Toolbar>{paste}</Toolbar>
      </Empty>
    );
  }

  function onPaste(event: ClipboardEvent) {
    const text = event.clipboardData.getData("text/plain");
    if (!/[\t\r\n]/.test(text.trim())) return;
    event.preventDefault();
    open({ kind: "marks", text });
  }

  const cells: Cell[] = ["score", ...TIE_BREAK_CELLS.slice(0, 1 + (round.desk.settings.more_tie_breaks?.length ?? 0))];
  const reset = round.desk.is_ordered_by_hand && (
    <Button tone="quiet" onClick={() => void score({ op: "reset_order" })}>
      {t("quiz.reset_order")}
    </Button>
  );
  return (
    <>
      <Toolbar
        end={
          <>
            {reset}
            {paste}
          </>
        }
      >
        <Hint>
          {t("quiz.paper_hint")}
          <br />
          {tieBreakRule(round.desk.settings.paper_tie_break, locale)}
        </Hint>
      </Toolbar>
      <div className={styles.paper} style={{ "--tie-breaks": cells.length - 1 } as CSSProperties}>
        <section aria-label={t("quiz.marks")} className={styles.marks} onPaste={onPaste}>
          <header>
            <span>{t("quiz.seat")}</span>
            <span>{t("desk.player")}</span>
            {cells.map((cell) => (
              <span key={cell}>{t(`quiz.${cell}`)}</span>
            ))}
          </header>
          <ol>
            {tiles.map((tile) => (
              <MarkRow key={tile.person.id} tile={tile} cells={cells} />
            ))}
          </ol>
        </section>
        <Ranking columns={[{ heading: "", cell: (tile) => <Reorder tile={tile} /> }]} />
      </div>
    </>
  );
}

function Reorder({ tile: { person, rank } }: { tile: Tile }) {
  const { t } = useLocale();
  const { tiles, score } = useRound();
  const moveTo = (rank: number) => void score({ op: "reorder", player: person.id, rank });
  const facts = { player: person.name };
  return (
    <div className={styles.reorder}>
      <IconButton
        size="small"
        icon={ArrowUp}
        label={t("quiz.move_up", facts)}
        disabled={rank === 1}
        onClick={() => moveTo(rank - 1)}
      />
      <IconButton
        size="small"
        icon={ArrowDown}
        label={t("quiz.move_down", facts)}
        disabled={rank === tiles.length}
        onClick={() => moveTo(rank + 1)}
      />
    </div>
  );
}
