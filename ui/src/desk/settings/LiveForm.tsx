import { useState } from "react";
import type { ComponentProps, ReactNode } from "react";
import { commands } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { useGame } from "../live/context";
import { useDesk } from "../shell/context";
import { Field, Fields } from "../widgets/Field";
import { Hint } from "../widgets/Text";
import { EndGame } from "./EndGame";
import { SaveTemplate } from "./SaveTemplate";
import styles from "./settings.module.css";

interface Props {
  /** From `useLiveEdit`. */
  form: ComponentProps<"div">;
  price: ReactNode;
  sections: ReactNode;
  preview: ReactNode;
  onKeepTemplate: (name: string) => Promise<unknown>;
}

/** The Settings tab of either game. Once the game is over, only its name can change. */
export function LiveForm({ form, price, sections, preview, onKeepTemplate }: Props) {
  const { t } = useLocale();
  const { game, isOver } = useGame();
  return (
    <div className={styles.withPreview}>
      <div>
        <div className={styles.form} {...form}>
          <Fields>
            <NameField />
            {!isOver && price}
          </Fields>
          <Hint>{t(isOver ? "settings.over_hint" : "settings.live_hint")}</Hint>
          {!isOver && sections}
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

function NameField() {
  const { t } = useLocale();
  const { attempt } = useDesk();
  const { game } = useGame();
  const [typed, setTyped] = useState<string | null>(null);

  async function rename() {
    if (typed !== null) await attempt(() => commands.renameGame(game.id, typed));
    setTyped(null);
  }

  return (
    <Field label={t("settings.name")}>
      <input
        value={typed ?? game.name}
        onChange={(event) => setTyped(event.target.value)}
        onBlur={() => void rename()}
        onKeyDown={({ key, nativeEvent }) => key === "Enter" && !nativeEvent.isComposing && void rename()}
      />
    </Field>
  );
}
