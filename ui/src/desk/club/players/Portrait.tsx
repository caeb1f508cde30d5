import { UserRound } from "lucide-react";
import type { PictureId } from "../../../bindings";
import { classes } from "../../../kit/classes";
import { usePicture } from "../../../kit/usePicture";
import styles from "./players.module.css";

/** It is always shown beside the player's name, so it has no alternative text. */
export function Portrait({ picture, large }: { picture: PictureId | null; large?: boolean }) {
  const address = usePicture(picture);
  return (
    <span aria-hidden className={classes(styles.portrait, large && styles.large)}>
      {address ? <img src={address} alt="" /> : <UserRound />}
    </span>
  );
}
