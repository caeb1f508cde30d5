import type { CSSProperties } from "react";
import type { Match, ShootoutView } from "../../bindings";
import { classes } from "../../kit/classes";
import { useLocale } from "../../kit/locale";
import { Fit } from "../parts/Fit";
import { Label } from "../parts/Label";
import styles from "./Shootout.module.css";

/** A bracket is drawn from the round of this many matches on. Any more could not be read from the room. */
const MATCHES_IN_A_BRACKET = 8;
const MOST_NAMES = 100;

/** Whether all of the round's tables can be shown. Otherwise the clock stays up, with a band that counts them. */
export function fitsOnScreen({ rounds, tables, is_bracket }: ShootoutView): boolean {
  const round = rounds.at(-1) ?? [];
  return (
    round.length === tables && (is_bracket || tables > 1) && round.flatMap((it) => it.players).length <= MOST_NAMES
  );
}

export function Shootout({ shootout }: { shootout: ShootoutView }) {
  const isBracket = shootout.is_bracket && shootout.tables <= MATCHES_IN_A_BRACKET;
  return isBracket ? <Bracket shootout={shootout} /> : <Tables shootout={shootout} />;
}

function Bracket({ shootout: { rounds, round } }: { shootout: ShootoutView }) {
  const { t } = useLocale();
  // The largest round goes once it is over, so that the names can grow.
  const columns: (Match | null)[][] = rounds.filter((it) => it === rounds.at(-1) || it.length < MATCHES_IN_A_BRACKET);
  const first = round - columns.length + 1;
  for (let left = columns.at(-1)?.length ?? 0; left > 1; left = Math.ceil(left / 2)) {
    columns.push(Array.from({ length: Math.ceil(left / 2) }, () => null));
  }
  const lines = 2.25 * (columns[0]?.length ?? 1);
  return (
    <div className={styles.bracket} style={{ "--lines": lines } as CSSProperties} data-testid="bracket">
      {columns.map((matches, column) => (
        <section key={column}>
          <Label className={first + column === round ? styles.current : undefined}>
            {matches.length === 1 ? t("festival.final") : t("festival.round", { round: first + column })}
          </Label>
          <div className={styles.matches}>
            {matches.map((match, index) => (
              <div key={index} className={styles.slot}>
                <Card match={match} seats={2} />
              </div>
            ))}
          </div>
        </section>
      ))}
    </div>
  );
}

function Tables({ shootout: { rounds, round } }: { shootout: ShootoutView }) {
  const locale = useLocale();
  const tables = rounds.at(-1) ?? [];
  const seats = Math.max(...tables.map(({ players }) => players.length));
  const columns = Math.min(tables.length, Math.max(4, Math.ceil(Math.sqrt((tables.length * (seats + 1)) / 4))));
  const lines = Math.ceil(tables.length / columns) * (seats + 1.6);
  return (
    <div className={styles.round} style={{ "--lines": lines, "--columns": columns } as CSSProperties}>
      <Label className={styles.current}>{locale.t("festival.round", { round })}</Label>
      <div className={styles.tables}>
        {tables.map((match) => (
          <div key={match.table}>
            <Fit className={styles.table}>{locale.table(match.table)}</Fit>
            <Card match={match} seats={Math.min(seats, 2)} />
          </div>
        ))}
      </div>
    </div>
  );
}

/** `match` is `null` for one that is still to come. */
function Card({ match, seats }: { match: Match | null; seats: number }) {
  const { t } = useLocale();
  const players = match?.players ?? [];
  return (
    <ul className={styles.card} data-testid={match ? "match" : undefined}>
      {players.map(([{ id, name }, isIn]) => (
        <li key={id} className={classes(!isIn && styles.out, isIn && match?.is_decided && styles.won)}>
          <Fit>{name}</Fit>
        </li>
      ))}
      {Array.from({ length: Math.max(0, seats - players.length) }, (_, seat) => (
        <li key={`free ${seat}`} className={styles.bye}>
          <Fit>{match && t("festival.bye")}</Fit>
        </li>
      ))}
    </ul>
  );
}
