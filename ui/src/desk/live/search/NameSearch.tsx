import { Search, UserPlus } from "lucide-react";
import { useCallback, useEffect, useId, useRef, useState } from "react";
import type { ClipboardEvent, KeyboardEvent, ReactNode } from "react";
import { flushSync } from "react-dom";
import type { Candidate, Found, PlayerId, Refusal } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { useCurrent, useDesk } from "../../shell/context";
import { isConverting } from "../../shell/doublePress";
import { useFocusFallback } from "../../shell/focus";
import { useShortcuts } from "../../shell/keys";
import { Hint } from "../../widgets/Text";
import styles from "./search.module.css";
import { useTypingAnywhere } from "./useTypingAnywhere";

const NOBODY: Found & { name: string } = { name: "", candidates: [], more: false, is_stranger: true };

interface Props {
  hint: string;
  /** It must come from `useCallback`. */
  search: (name: string) => Promise<Found>;
  /** How things stand with someone who has entered. */
  statusOf: (candidate: Candidate) => string | null;
  cannotRegister: Refusal | null;
  /** Why this must not be taken for a stranger's name, if so. */
  notAName?: (typed: string) => string | null;
  /** While letters and digits have other jobs, the box has the keys only from `/` until Enter or Escape. */
  onRequest?: boolean;
  onOpen: (candidate: Candidate) => void;
  onRegister: (player: PlayerId) => Promise<boolean>;
  onRegisterStranger: (name: string) => Promise<boolean>;
  onList: (text: string) => void;
  /** A name is begun elsewhere on the screen, so any passing dialog must close. */
  onTyping: () => void;
  /** Under the names, while one of them could enter. */
  footer?: ReactNode;
  onEmptied?: () => void;
}

/** The one box for registering and for finding anyone. Enter acts on the row that is lit. */
export function NameSearch(props: Props) {
  const { hint, search, statusOf, cannotRegister, notAName, onRequest = false } = props;
  const { onOpen, onRegister, onRegisterStranger, onList, onTyping, footer, onEmptied } = props;
  const { t } = useLocale();
  const { describe, notify, report } = useDesk();
  const [query, setQuery] = useState("");
  // `null` until an arrow key is pressed: the core's best guess is lit.
  const [chosen, setChosen] = useState<number | null>(null);
  const [input, listId] = [useRef<HTMLInputElement>(null), useId()];
  const entering = useRef<Promise<unknown>>(Promise.resolve());
  useTypingAnywhere(input, onRequest ? null : onTyping);
  useShortcuts({ find: () => input.current?.focus() });
  useFocusFallback(input, !onRequest);
  useEffect(() => {
    if (onRequest) input.current?.blur();
  }, [input, onRequest]);

  const name = query.trim();
  const find = useCallback(async () => (name ? { ...(await search(name)), name } : NOBODY), [search, name]);
  const found = useCurrent(find) ?? NOBODY;
  const { candidates } = found;
  const litIn = (found: Found) => chosen ?? (found.is_stranger ? found.candidates.length : 0);
  const lit = litIn(found);
  const slip = notAName?.(name) ?? null;
  const refusal = slip ?? (cannotRegister && describe({ failure: cannotRegister, player_name: null }));

  function type(text: string) {
    setQuery(text);
    setChosen(null);
    if (!text) onEmptied?.();
  }

  function finish() {
    type("");
    if (onRequest) input.current?.blur();
  }

  /** With no candidate, the name is a stranger's. The box empties at once, ready for the next in the queue. */
  function choose(pick: Candidate | undefined | (() => Promise<Candidate | undefined>)) {
    finish();
    if (typeof pick === "object" && pick.has_entered) onOpen(pick);
    else
      entering.current = entering.current
        .then(async () => act(typeof pick === "function" ? await pick() : pick))
        .catch(report);
  }

  async function act(candidate: Candidate | undefined) {
    if (candidate?.has_entered) {
      onOpen(candidate);
      return;
    }
    if (!candidate && slip) {
      notify({ tone: "failure", text: slip });
      return;
    }
    const done = await (candidate ? onRegister(candidate.person.id) : onRegisterStranger(name));
    if (done || onRequest || input.current?.value) return;
    // A refused name comes back selected: Enter tries it again, and another name replaces it.
    flushSync(() => setQuery(query));
    input.current?.select();
  }

  function onKeyDown(event: KeyboardEvent) {
    if ((!query && !onRequest) || isConverting(event.nativeEvent)) return;
    const rows = candidates.length + 1;
    if (event.key === "ArrowDown") setChosen((lit + 1) % rows);
    else if (event.key === "ArrowUp") setChosen((lit + rows - 1) % rows);
    else if (event.key === "Escape" || (event.key === "Enter" && !name)) finish();
    else if (event.key === "Enter" && event.shiftKey) choose(undefined);
    else if (event.key === "Enter" && found.name === name && candidates[lit]?.has_entered) choose(candidates[lit]);
    // Asked afresh, since a fast typist's Enter can outrun the list.
    else if (event.key === "Enter") choose(() => find().then((it) => it.candidates[litIn(it)]));
    else return;
    event.preventDefault();
  }

  function onPaste(event: ClipboardEvent) {
    const text = event.clipboardData.getData("text/plain");
    if (!/[\r\n]/.test(text.trim())) return;
    event.preventDefault();
    if (onRequest) finish();
    onList(text);
  }

  const option = (index: number, candidate?: Candidate) => ({
    id: `${listId}-${index}`,
    role: "option",
    "aria-selected": index === lit,
    onClick: () => choose(candidate),
  });
  return (
    <div className={styles.box}>
      <Search />
      <input
        ref={input}
        autoFocus={!onRequest}
        data-free-when-empty={onRequest ? undefined : true}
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
        <div className={styles.found} onMouseDown={(event) => event.preventDefault()}>
          <ul id={listId} role="listbox" aria-label={t("desk.search")}>
            {candidates.map((candidate, index) => (
              <li key={candidate.person.id} {...option(index, candidate)}>
                <strong>{candidate.person.name}</strong>
                <span>
                  {statusOf(candidate) ?? t(candidate.cannot_enter ? "desk.not_entered" : "desk.action_register")}
                </span>
                {index === lit && <kbd>Enter</kbd>}
              </li>
            ))}
            <li {...option(candidates.length)}>
              <UserPlus />
              <p>{refusal ?? t("desk.register_stranger", { name })}</p>
              {!refusal && <kbd>{lit === candidates.length ? "Enter" : "Shift Enter"}</kbd>}
            </li>
          </ul>
          {found.more && <Hint>{t("desk.more_matches")}</Hint>}
          {footer && (!cannotRegister || candidates.some((it) => !it.cannot_enter)) && <div>{footer}</div>}
        </div>
      )}
    </div>
  );
}
