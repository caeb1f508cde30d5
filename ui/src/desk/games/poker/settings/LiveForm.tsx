import type { ComponentProps, ReactNode } from "react";
import { commands } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { RenameField } from "../../../shell/editing/RenameField";
import { Fields } from "../../../widgets/Field";
import { Hint } from "../../../widgets/Text";
import { SaveTemplate } from "../../common/settings/SaveTemplate";
import styles from "../../common/settings/settings.module.css";
import { usePoker } from "../context";
import { EndGame } from "./EndGame";

interface Props {
  /** From `useLiveEdit`. */
  form: ComponentProps<"div">;
  price: ReactNode;
  sections: ReactNode;
  /** In place of the sections, once the game has finished. */
  corrections?: ReactNode;
  preview: ReactNode;
  onKeepTemplate: (name: string) => Promise<unknown>;
}

/** The Settings tab of either poker game. Once the game is over, only its name and prices can change. */
export function LiveForm({ form, price, sections, corrections, preview, onKeepTemplate }: Props) {
  const { t } = useLocale();
  const { game, room, isOver } = usePoker();
  const isCancelled = room.status === "cancelled";
  return (
    <div className={styles.withPreview}>
      <div>
        <div className={styles.form} {...form}>
          <Fields>
            <RenameField
              label={t("settings.name")}
              name={game.name}
              onRename={(name) => commands.renameGame(game.id, name)}
            />
            {!isCancelled && price}
          </Fields>
          <Hint>
            {t(isCancelled ? "settings.cancelled_hint" : isOver ? "settings.over_hint" : "settings.live_hint")}
          </Hint>
          {isOver ? !isCancelled && corrections : sections}
        </div>
        <div className={styles.buttons}>
          <SaveTemplate name={game.name} onKeep={onKeepTemplate} />
          <EndGame />
        </div>
      </div>
      {!isOver && preview}
    </div>
  );
}
