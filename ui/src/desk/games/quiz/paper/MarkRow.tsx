import { useState } from "react";
import type { KeyboardEvent } from "react";
import type { Tile } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { useDesk } from "../../../shell/context";
import { isConverting } from "../../../shell/keys/doublePress";
import { notationOf } from "../../../widgets/numbers";
import { useRound } from "../context";
import { readMark, typedOf } from "./marks";
import type { Cell, Typed } from "./marks";

/** One player's marks, entered as one step when the focus leaves the row. */
export function MarkRow({ tile: { person, seat, mark }, cells }: { tile: Tile; cells: Cell[] }) {
  const locale = useLocale();
  const { t, number } = locale;
  const { notify } = useDesk();
  const { open, score } = useRound();
  const [unsaved, setUnsaved] = useState<Typed | null>(null);
  const typed = unsaved ?? typedOf(mark, locale);
  const read = readMark(typed, notationOf(number));

  async function enter() {
    if (!unsaved) return;
    if ("invalid" in read) {
      notify({
        tone: "failure",
        text: t(read.invalid === "score" ? "quiz.invalid_score" : "quiz.invalid_tie_break", { player: person.name }),
      });
      return;
    }
    const paper = { player: person.id, score: null, tie_break: null, ...read.mark };
    await score({ op: "enter_marks", players: [paper] }, "quiet");
    setUnsaved((now) => (now === unsaved ? null : now));
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>, cell: Cell) {
    if (isConverting(event.nativeEvent)) return;
    if (event.key === "Escape") setUnsaved(null);
    if (!["Enter", "ArrowDown", "ArrowUp"].includes(event.key)) return;
    event.preventDefault();
    const row = event.currentTarget.closest("li");
    const goesUp = event.key === "ArrowUp" || (event.key === "Enter" && event.shiftKey);
    const next = (goesUp ? row?.previousElementSibling : row?.nextElementSibling)?.querySelector<HTMLElement>(
      `[name=${cell}]`,
    );
    // A score that is no number holds the focus, so that it is not passed over unseen.
    if (next && !("invalid" in read)) next.focus();
    else void enter();
  }

  return (
    <li onBlur={(event) => !event.currentTarget.contains(event.relatedTarget) && void enter()}>
      <span>{seat}</span>
      <button
        type="button"
        tabIndex={-1}
        title={person.name}
        onClick={() => open({ kind: "player", player: person.id })}
      >
        {person.name}
      </button>
      {cells.map((cell, number) => (
        <input
          key={cell}
          name={cell}
          autoComplete="off"
          aria-label={t(cell === "score" || cell === "tie_break" ? `quiz.${cell}_of` : "quiz.more_tie_break_of", {
            player: person.name,
            number,
          })}
          aria-invalid={"invalid" in read && read.invalid === cell}
          value={typed[cell]}
          onFocus={(event) => event.target.select()}
          onChange={(event) => setUnsaved({ ...typed, [cell]: event.target.value })}
          onKeyDown={(event) => onKeyDown(event, cell)}
        />
      ))}
    </li>
  );
}
