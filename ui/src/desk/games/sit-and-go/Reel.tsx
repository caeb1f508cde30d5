import { ProjectorPane } from "../poker/ProjectorPane";
import styles from "./sitAndGo.module.css";
import { SpinButton } from "./SpinButton";

/** While the reel turns, the desk shows the same as the projector. */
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
