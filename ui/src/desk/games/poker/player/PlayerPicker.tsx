import { useCallback, useState } from "react";
import { commands } from "../../../../bindings";
import type { Candidate } from "../../../../bindings";
import { useCurrent } from "../../../shell/context";
import { isConverting } from "../../../shell/keys/doublePress";
import { Field } from "../../../widgets/Field";
import styles from "../../common/search/search.module.css";
import { useGame } from "../context";
import { useStandingText } from "./standing";

interface Props {
  label: string;
  offered: (candidate: Candidate) => boolean;
  onPick: (candidate: Candidate) => void;
}

/** Finds one of the tournament's players from inside a dialog. Enter takes the first. */
export function PlayerPicker({ label, offered, onPick }: Props) {
  const { game } = useGame();
  const standingText = useStandingText();
  const [query, setQuery] = useState("");
  const find = useCallback(
    async () => (query.trim() ? (await commands.find(game.id, query, true)).candidates : []),
    [game.id, query],
  );
  const candidates = useCurrent(find)?.filter(offered) ?? [];

  function pick(candidate: Candidate | undefined) {
    if (!candidate) return;
    setQuery("");
    onPick(candidate);
  }

  return (
    <div className={styles.picker}>
      <Field label={label}>
        <input
          data-autofocus
          autoComplete="off"
          spellCheck={false}
          value={query}
          onChange={(event) => setQuery(event.target.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || !query || isConverting(event.nativeEvent)) return;
            event.preventDefault();
            void find().then((found) => pick(found.find(offered)));
          }}
        />
      </Field>
      {candidates.map((candidate) => (
        <button key={candidate.person.id} type="button" onClick={() => pick(candidate)}>
          <strong>{candidate.person.name}</strong>
          <span>{candidate.standing && standingText(candidate.standing)}</span>
        </button>
      ))}
    </div>
  );
}
