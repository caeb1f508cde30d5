import { ProjectorPane } from "../poker/ProjectorPane";
import styles from "./sitAndGo.module.css";
import { SpinButton } from "./SpinButton";

/** While the reel is on show, the desk knows no more than the room. */
export function Reel() {
  return (
    <main className={styles.reel}>
      <ProjectorPane />
      <footer>
        <SpinButton />
      </footer>
    </main>
  );
}
