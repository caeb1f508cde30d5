import { Check } from "lucide-react";
import { useId } from "react";
import type { Person } from "../../../../bindings";
import { Button } from "../../../widgets/Button";
import shared from "../../poker/player/player.module.css";
import styles from "./player.module.css";

export const isAmong = (people: Person[], { id }: Person) => people.some((it) => it.id === id);

export const toggled = (people: Person[], person: Person) =>
  isAmong(people, person) ? people.filter(({ id }) => id !== person.id) : [...people, person];

interface Props {
  label: string;
  offered: Person[];
  chosen: Person[];
  onChange: (chosen: Person[]) => void;
}

/** Who shares a bounty: any number of those offered. */
export function BountySharers({ label, offered, chosen, onChange }: Props) {
  const id = useId();
  return (
    <div role="group" aria-labelledby={id} className={styles.winners}>
      <span id={id}>{label}</span>
      <div className={shared.neighbours}>
        {offered.map((person) => (
          <Button
            key={person.id}
            size="small"
            icon={isAmong(chosen, person) ? Check : undefined}
            className={styles.toggle}
            aria-pressed={isAmong(chosen, person)}
            onClick={() => onChange(toggled(chosen, person))}
          >
            {person.name}
          </Button>
        ))}
      </div>
    </div>
  );
}
