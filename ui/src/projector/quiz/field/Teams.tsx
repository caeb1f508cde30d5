import type { CSSProperties, ReactNode } from "react";

import type { Board, Tile } from "../../../bindings";
import { classes } from "../../../kit/classes";
import { membersOf, stars } from "../../../kit/quiz/tiles";
import { Fit } from "../../parts/Fit";
import tones from "../../parts/tones.module.css";
import { Signs } from "../Signs";
import styles from "./Field.module.css";

/** The size of a team's score, where the teams fill one row and where they fill more. */
const BANNER = { alone: 17, stacked: 7 };

/** Each team's name and score, over its members. */
export function Teams({
  board: { teams, tiles },
  children,
}: {
  board: Board;
  children: (members: Tile[]) => ReactNode;
}) {
  const columns = teams.length <= 3 ? teams.length : Math.ceil(teams.length / 2);
  const layout = {
    "--columns": columns,
    "--banner": columns === teams.length ? BANNER.alone : BANNER.stacked,
  } as CSSProperties;
  return (
    <div className={styles.teams} style={layout}>
      {teams.map((team) => (
        <section key={team.number} className={styles.team} aria-label={team.name}>
          <header
            className={classes(styles.banner, team.state === "win" && tones.medal)}
            data-state={team.state}
            data-testid="team"
          >
            <Fit className={styles.name} wraps>
              {team.name} {stars(team.sets_won)}
            </Fit>
            <Fit className={styles.score}>
              <Signs>{team.face.main}</Signs>
              {team.state !== "playing" && (
                <small>
                  <Signs>{team.face.detail}</Signs>
                </small>
              )}
            </Fit>
          </header>
          {children(membersOf(tiles, team))}
        </section>
      ))}
    </div>
  );
}
