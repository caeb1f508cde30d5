import { Search, UserPlus } from "lucide-react";
import { useId, useLayoutEffect, useRef, useState } from "react";
import type { ClipboardEvent, KeyboardEvent, ReactNode } from "react";
import { flushSync } from "react-dom";
import type { Candidate, Found, PlayerId, Failure } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import type { Query } from "../../../../kit/queries";
import { useDesk } from "../../../shell/context";
import { isConverting } from "../../../shell/keys/doublePress";
import { useFocusFallback } from "../../../shell/keys/focus";
import { useShortcuts } from "../../../shell/keys/shortcuts";
import { useReportedQuery } from "../../../shell/useClubQuery";
import { Keys } from "../../../widgets/Keys";
import { Hint } from "../../../widgets/Text";
import { EntryDialog } from "./EntryDialog";
import type { LateEntry } from "./EntryDialog";
import styles from "./search.module.css";
import { useTypingAnywhere } from "./useTypingAnywhere";

const NOBODY: Found = { candidates: [], more: false, is_stranger: true, confirms_entry: false, empty_seat: null };

/** What Enter has chosen. With no candidate, the name is a new player's. */
interface Pick {
  candidate: Candidate | undefined;
  asksFirst?: boolean;
}

interface Props {
  hint: string;
  search: (name: string) => Query<Found>;
  /** How things stand with someone who has entered. */
  statusOf: (candidate: Candidate) => string | null;
  cannotRegister: Failure | null;
  /** What an entry costs, in words. */
  price?: string;
  /** Why this text must not be registered as a new player, if there is a reason. */
  notAName?: (typed: string) => string | null;
  /** While letters and digits are shortcuts, the box has the focus only from `/` until Enter or Escape. */
  onRequest?: boolean;
  onOpen: (candidate: Candidate) => void;
  onRegister: (player: PlayerId) => Promise<boolean>;
  onRegisterStranger: (name: string) => Promise<boolean>;
  onList: (text: string) => void;
  /** Called when a name is begun elsewhere on the screen, so that a dialog which closes on typing can close. */
  onTyping: () => void;
  /** Under the names, while one of them could enter. */
  footer?: ReactNode;
  onEmptied?: () => void;
}

/** The box for registering and for finding players. Enter acts on the highlighted row. */
export function NameSearch(props: Props) {
  const { hint, search, statusOf, cannotRegister, price, notAName, onRequest = false } = props;
  const { onOpen, onRegister, onRegisterStranger, onList, onTyping, footer, onEmptied } = props;
  const { t } = useLocale();
  const { frame, describe, notify, report } = useDesk();
  const [query, setQuery] = useState("");
  // `null` until an arrow key is pressed, which highlights the core's best guess.
  const [chosen, setChosen] = useState<number | null>(null);
  const [input, listId] = [useRef<HTMLInputElement>(null), useId()];
  const entering = useRef<Promise<unknown>>(Promise.resolve());
  // The Enters that were pressed while a name was still being looked up.
  const typedAhead = useRef<{ shiftKey: boolean }[] | null>(null);
  const [lateEntry, setLateEntry] = useState<LateEntry | null>(null);
  function closeDialogs() {
    setLateEntry(null);
    onTyping();
  }
  useTypingAnywhere(input, onRequest ? null : closeDialogs);
  useShortcuts({ find: () => input.current?.focus() });
  useFocusFallback(input, !onRequest);
  // Done before the paint, or a key pressed as soon as the change shows would still be typed in this box.
  useLayoutEffect(() => {
    if (onRequest) input.current?.blur();
  }, [input, onRequest]);

  const name = query.trim();
  const { value, isCurrent } = useReportedQuery(name ? search(name) : null, frame.edition);
  const found = value ?? NOBODY;
  const { candidates } = found;
  const litIn = (found: Found) => chosen ?? (found.is_stranger ? found.candidates.length : 0);
  const lit = litIn(found);
  const slip = notAName?.(name) ?? null;
  const failure: Failure | null = found.empty_seat ? { code: "seat_empty", ...found.empty_seat } : cannotRegister;
  const refusal = slip ?? (failure && describe({ failure, player_name: null }));

  function type(text: string) {
    setQuery(text);
    setChosen(null);
    if (!text) onEmptied?.();
  }

  function finish() {
    type("");
    if (onRequest) input.current?.blur();
  }

  /** The box empties at once, ready for the next in the queue. */
  function choose(pick: Pick | (() => Promise<Pick>)) {
    finish();
    if (typeof pick === "object" && pick.candidate?.has_entered) {
      onOpen(pick.candidate);
      return;
    }
    const enters: { shiftKey: boolean }[] = (typedAhead.current = []);
    entering.current = entering.current
      .then(async () => {
        const picked = typeof pick === "function" ? await pick() : pick;
        if (typedAhead.current === enters) typedAhead.current = null;
        await act(picked, enters);
      })
      .catch(report);
  }

  async function act({ candidate, asksFirst }: Pick, enters: { shiftKey: boolean }[]) {
    if (candidate?.has_entered) {
      openWith(enters, () => onOpen(candidate));
    } else if (!candidate && slip) {
      notify({ tone: "failure", text: slip });
    } else if (asksFirst && !(candidate ? candidate.cannot_enter : cannotRegister)) {
      const entry = { name: candidate?.person.name ?? name, isStranger: !candidate, price };
      openWith(enters, () => setLateEntry({ ...entry, register: () => void register(candidate) }));
    } else {
      await register(candidate);
    }
  }

  async function register(candidate: Candidate | undefined) {
    const done = await (candidate ? onRegister(candidate.person.id) : onRegisterStranger(name));
    if (done || onRequest || input.current?.value) return;
    // A refused name comes back selected: Enter tries it again, and another name replaces it.
    flushSync(() => setQuery(query));
    input.current?.select();
  }

  function onKeyDown(event: KeyboardEvent) {
    if (isConverting(event.nativeEvent)) return;
    if (!query && event.key === "Enter") typedAhead.current?.push({ shiftKey: event.shiftKey });
    if (!query && !onRequest) return;
    const rows = candidates.length + 1;
    if (event.key === "ArrowDown") setChosen((lit + 1) % rows);
    else if (event.key === "ArrowUp") setChosen((lit + rows - 1) % rows);
    else if (event.key === "Escape" || (event.key === "Enter" && !name)) finish();
    else if (event.key === "Enter" && event.shiftKey) choose({ candidate: undefined });
    else if (event.key === "Enter" && isCurrent && candidates[lit]?.has_entered) choose({ candidate: candidates[lit] });
    // Asked afresh, since a fast typist's Enter can outrun the list.
    else if (event.key === "Enter")
      choose(() =>
        search(name)
          .queryFn()
          .then((it) => ({ candidate: it.candidates[litIn(it)], asksFirst: it.confirms_entry })),
      );
    else return;
    event.preventDefault();
  }

  function onPaste(event: ClipboardEvent) {
    const text = event.clipboardData.getData("text/plain");
    // Several lines, or one that was copied from a numbered list.
    if (!/[\r\n]|^\d+[.)]\s/.test(text.trim())) return;
    event.preventDefault();
    if (onRequest) finish();
    onList(text);
  }

  const option = (index: number, candidate?: Candidate) => ({
    id: `${listId}-${index}`,
    role: "option",
    "aria-selected": index === lit,
    onClick: () => choose({ candidate }),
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
                {index === lit && <Keys pressed="Enter" />}
              </li>
            ))}
            <li {...option(candidates.length)}>
              <UserPlus />
              <p>{refusal ?? t("desk.register_stranger", { name })}</p>
              {!refusal && <Keys pressed={lit === candidates.length ? "Enter" : "Shift Enter"} />}
            </li>
          </ul>
          {found.more && <Hint>{t("desk.more_matches")}</Hint>}
          {footer && (!cannotRegister || candidates.some((it) => !it.cannot_enter)) && <div>{footer}</div>}
        </div>
      )}
      {lateEntry && <EntryDialog entry={lateEntry} onClose={() => setLateEntry(null)} />}
    </div>
  );
}

/** Opens a dialog, and hands it the Enters that came before it did, so that a slow computer loses none. */
function openWith(enters: { shiftKey: boolean }[], open: () => void) {
  flushSync(open);
  for (const keys of enters) {
    const dialog = document.querySelector("dialog[open][data-passing]");
    flushSync(() =>
      dialog?.dispatchEvent(new window.KeyboardEvent("keydown", { key: "Enter", bubbles: true, ...keys })),
    );
  }
}
