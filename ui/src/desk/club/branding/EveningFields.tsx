import { ChevronRight, FolderOpen, ImagePlus, Volume2, X } from "lucide-react";
import { useState } from "react";
import { commands } from "../../../bindings";
import type { Cue, PictureId } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { playCue } from "../../../kit/sounds/playCue";
import { CUES } from "../../../kit/sounds/tunes";
import { useBrandPicture } from "../../../kit/usePicture";
import { useDesk } from "../../shell/context";
import { OnMainDesk } from "../../shell/OnMainDesk";
import { Button, IconButton } from "../../widgets/Button";
import { Field } from "../../widgets/Field";
import { Hint } from "../../widgets/Text";
import styles from "./branding.module.css";
import { PICTURE_EXTENSIONS } from "./PictureField";

const SOUND_EXTENSIONS = ["wav", "mp3", "m4a", "flac", "ogg"];

/** Sponsors, house rules and sounds, folded away. */
export function EveningFields() {
  const { t } = useLocale();
  const { frame, attempt } = useDesk();
  const [typed, setTyped] = useState<string | null>(null);
  const addSponsors = async () => commands.addSponsors(await commands.chooseFiles(PICTURE_EXTENSIONS));

  // Rules that were refused stay in the field, to be shortened.
  async function saveRules() {
    if (typed !== null && (await attempt(() => commands.setHouseRules(typed)))) setTyped(null);
  }

  return (
    <details className={styles.evening}>
      <summary>
        <ChevronRight /> {t("festival.evening")}
      </summary>
      <div className={styles.column}>
        <section className={styles.part}>
          <h2>{t("festival.page_sponsors")}</h2>
          <div className={styles.sponsors}>
            {frame.brand.sponsors.map((picture, index) => (
              <Sponsor key={picture} picture={picture} number={index + 1} />
            ))}
            <OnMainDesk>
              <Button icon={ImagePlus} onClick={() => void attempt(addSponsors)}>
                {t("festival.add_sponsors")}
              </Button>
            </OnMainDesk>
          </div>
        </section>
        <Field label={t("festival.page_house_rules")} hint={t("festival.house_rules_hint")}>
          <textarea
            rows={4}
            value={typed ?? frame.brand.house_rules}
            onChange={({ target }) => setTyped(target.value)}
            onBlur={() => void saveRules()}
          />
        </Field>
        <OnMainDesk>
          <section className={styles.part}>
            <h2>{t("festival.sounds")}</h2>
            <ul className={styles.sounds}>
              {CUES.map((cue) => (
                <SoundRow key={cue} cue={cue} />
              ))}
            </ul>
            <Hint>{t("festival.sounds_hint")}</Hint>
          </section>
        </OnMainDesk>
      </div>
    </details>
  );
}

function Sponsor({ picture, number }: { picture: PictureId; number: number }) {
  const { t } = useLocale();
  const { attempt } = useDesk();
  return (
    <div className={styles.picture}>
      <img src={useBrandPicture(picture) ?? undefined} alt="" data-role="sponsor" />
      <IconButton
        icon={X}
        label={t("festival.remove_sponsor", { number })}
        onClick={() => void attempt(() => commands.removeSponsor(picture))}
      />
    </div>
  );
}

function SoundRow({ cue }: { cue: Cue }) {
  const { t } = useLocale();
  const { frame, attempt } = useDesk();
  const facts = { cue: t(`desk.cue_${cue}`) };

  async function choose() {
    const file = await commands.chooseFile(SOUND_EXTENSIONS);
    if (file) await commands.setSound(cue, file);
  }

  return (
    <li>
      <IconButton
        size="small"
        icon={Volume2}
        label={t("festival.play_sound", facts)}
        onClick={() => void playCue(cue, frame.preferences.volume)}
      />
      <IconButton
        size="small"
        icon={FolderOpen}
        label={t("festival.choose_sound", facts)}
        onClick={() => void attempt(choose)}
      />
      {facts.cue}
      {frame.brand.sounds.some((own) => own.cue === cue) && (
        <IconButton
          size="small"
          icon={X}
          label={t("festival.remove_sound", facts)}
          onClick={() => void attempt(() => commands.setSound(cue, null))}
        />
      )}
    </li>
  );
}
