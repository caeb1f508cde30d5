import { useState } from "react";
import type { Candidate } from "../../../../bindings";
import { queries } from "../../../../kit/queries";
import { isConverting } from "../../../shell/keys/doublePress";
import { useClubQuery } from "../../../shell/useClubQuery";
import { Field } from "../../../widgets/Field";
import { usePoker } from "../context";
import styles from "./PlayerPicker.module.css";
import { useStandingText } from "./standing";

interface Props {
  label: string;
  offered: (candidate: Candidate) => boolean;
  onPick: (candidate: Candidate) => void;
}

/** Finds one of the tournament's players from inside a dialog. Enter takes the first. */
export function PlayerPicker({ label, offered, onPick }: Props) {
  const { game } = usePoker();
  const standingText = useStandingText();
  const [query, setQuery] = useState("");
  const search = query.trim() ? queries.find(game.id, query, true) : null;
  const candidates = useClubQuery(search)?.candidates.filter(offered) ?? [];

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
            // Asked afresh, since a fast typist's Enter can outrun the list.
            void search?.queryFn().then((found) => pick(found.candidates.find(offered)));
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
