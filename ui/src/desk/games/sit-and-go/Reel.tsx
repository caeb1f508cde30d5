import { RoomPane } from "../poker/ProjectorPane";
import styles from "./sitAndGo.module.css";
import { SpinButton } from "./SpinButton";

/** While the reel is on show, the desk knows no more than the room. */
export function Reel() {
  return (
    <main className={styles.reel}>
      <RoomPane />
      <footer>
        <SpinButton />
      </footer>
    </main>
  );
}
