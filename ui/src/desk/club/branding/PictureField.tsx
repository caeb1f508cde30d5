import { Image, X } from "lucide-react";
import { useId } from "react";
import { commands } from "../../../bindings";
import type { PictureRole } from "../../../bindings";

import { useLocale } from "../../../kit/locale";
import { useDesk } from "../../shell/context";
import { Button, IconButton } from "../../widgets/Button";
import { Hint } from "../../widgets/Text";
import styles from "./branding.module.css";

export const PICTURE_EXTENSIONS = ["png", "jpg", "jpeg", "webp"];

interface Props {
  role: PictureRole;
  picture: string | null;
  /** `null` removes it. */
  onChoose: (file: string | null) => Promise<unknown>;
}

export function PictureField({ role, picture, onChoose }: Props) {
  const { t } = useLocale();
  const { attempt } = useDesk();

  const title = useId();

  async function choose() {
    const file = await commands.chooseFile(PICTURE_EXTENSIONS);
    if (file) await onChoose(file);
  }

  return (
    <section className={styles.part} aria-labelledby={title}>
      <h2 id={title}>{t(`branding.${role}`)}</h2>
      <div className={styles.picture}>
        {picture ? <img src={picture} alt="" data-role={role} /> : <Image />}
        <Button onClick={() => void attempt(choose)}>{t(`branding.${role}_choose`)}</Button>
        {picture && (
          <IconButton
            icon={X}
            label={t(`branding.${role}_remove`)}
            onClick={() => void attempt(() => onChoose(null))}
          />
        )}
      </div>
      <Hint>{t(`branding.${role}_hint`)}</Hint>
    </section>
  );
}
