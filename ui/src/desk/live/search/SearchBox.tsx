import { Search, UserPlus } from "lucide-react";
import { useCallback, useId, useRef, useState } from "react";
import type { ClipboardEvent, KeyboardEvent } from "react";
import { flushSync } from "react-dom";
import { commands } from "../../../bindings";
import type { Candidate, Found } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { useCurrent, useDesk } from "../../shell/context";
import { isConverting } from "../../shell/doublePress";
import { Hint } from "../../widgets/Text";
import { useGame } from "../context";
import { useStandingText } from "../player/standing";
import styles from "./search.module.css";
import { useTypingAnywhere } from "./useTypingAnywhere";

const NOBODY: Found & { name: string } = { name: "", candidates: [], more: false, is_stranger: true };

/** The one box for registering and for finding anyone. Enter acts on the row that is lit. */
export function SearchBox() {
  const { t } = useLocale();
  const { describe, report } = useDesk();
  const { game, room, started, isOver, open, play, registerStranger } = useGame();
  const standingText = useStandingText();
  const [query, setQuery] = useState("");
  // `null` until an arrow key is pressed: the core's best guess is lit.
  const [chosen, setChosen] = useState<number | null>(null);
  const [input, listId] = [useRef<HTMLInputElement>(null), useId()];
  const entering = useRef<Promise<unknown>>(Promise.resolve());
  useTypingAnywhere(input);

  const name = query.trim();
  const find = useCallback(
    async () => (name ? { ...(await commands.find(game.id, name, false)), name } : NOBODY),
    [game.id, name],
  );
  const found = useCurrent(find) ?? NOBODY;
  const { candidates } = found;
  const litIn = (found: Found) => chosen ?? (found.is_stranger ? found.candidates.length : 0);
  const lit = litIn(found);

  function type(text: string) {
    setQuery(text);
    setChosen(null);
  }

  /** With no candidate, the name is a stranger's. The box empties at once, ready for the next in the queue. */
  function choose(pick: Candidate | undefined | (() => Promise<Candidate | undefined>)) {
    type("");
    if (typeof pick === "object" && pick.standing) open({ kind: "player", candidate: pick });
    else
      entering.current = entering.current
        .then(async () => act(typeof pick === "function" ? await pick() : pick))
        .catch(report);
  }

  async function act(candidate: Candidate | undefined) {
    if (candidate?.standing) {
      open({ kind: "player", candidate });
      return;
    }
    const done = await (candidate ? play({ op: "register", players: [candidate.person.id] }) : registerStranger(name));
    if (done || input.current?.value) return;
    // A refused name comes back selected: Enter tries it again, and another name replaces it.
    flushSync(() => setQuery(query));
    input.current?.select();
  }

  function onKeyDown(event: KeyboardEvent) {
    if (!query || isConverting(event.nativeEvent)) return;
    const rows = candidates.length + 1;
    if (event.key === "ArrowDown") setChosen((lit + 1) % rows);
    else if (event.key === "ArrowUp") setChosen((lit + rows - 1) % rows);
    else if (event.key === "Escape" || (event.key === "Enter" && !name)) type("");
    else if (event.key === "Enter" && event.shiftKey) choose(undefined);
    else if (event.key === "Enter" && found.name === name && candidates[lit]?.standing) choose(candidates[lit]);
    // Asked afresh, since a fast typist's Enter can outrun the list.
    else if (event.key === "Enter") choose(() => find().then((it) => it.candidates[litIn(it)]));
    else return;
    event.preventDefault();
  }

  function onPaste(event: ClipboardEvent) {
    const text = event.clipboardData.getData("text/plain");
    if (!/[\r\n]/.test(text.trim())) return;
    event.preventDefault();
    open({ kind: "list", text });
  }

  const option = (index: number, candidate?: Candidate) => ({
    id: `${listId}-${index}`,
    role: "option",
    "aria-selected": index === lit,
    onClick: () => choose(candidate),
  });
  const hint = t(
    isOver ? "desk.search_over" : `${room.sit_and_go ? "sng" : "desk"}.search_${started ? "playing" : "registering"}`,
  );
  const { cannot_register } = game.desk;
  return (
    <div className={styles.box}>
      <Search />
      <input
        ref={input}
        autoFocus
        data-free-when-empty
        role="combobox"
        aria-label={t("desk.search")}
        aria-expanded={name !== ""}
        aria-controls={listId}
        aria-activedescendant={name ? `${listId}-${lit}` : undefined}
        autoComplete="off"
        spellCheck={false}
        placeholder={hint}
        value={query}
        onChange={(event) => type(event.target.value)}
        onKeyDown={onKeyDown}
        onPaste={onPaste}
      />
      {name && (
        <ul id={listId} role="listbox" aria-label={t("desk.search")} onMouseDown={(event) => event.preventDefault()}>
          {candidates.map((candidate, index) => (
            <li key={candidate.person.id} {...option(index, candidate)}>
              <strong>{candidate.person.name}</strong>
              <span>
                {candidate.standing
                  ? standingText(candidate.standing)
                  : t(candidate.cannot_enter ? "desk.not_entered" : "desk.action_register")}
              </span>
              {index === lit && <kbd>Enter</kbd>}
            </li>
          ))}
          {found.more && (
            <li role="presentation">
              <Hint>{t("desk.more_matches")}</Hint>
            </li>
          )}
          <li {...option(candidates.length)}>
            <UserPlus />
            <p>
              {cannot_register
                ? describe({ failure: cannot_register, player_name: null })
                : t("desk.register_stranger", { name })}
            </p>
            {!cannot_register && <kbd>{lit === candidates.length ? "Enter" : "Shift Enter"}</kbd>}
          </li>
        </ul>
      )}
    </div>
  );
}
