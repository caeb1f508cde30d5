import { commands } from "../../../bindings";
import { useBrand } from "../../../kit/brand";
import { useLocale } from "../../../kit/locale";
import { PaneView } from "../../../projector/PaneView";
import { useDesk } from "../../shell/context";
import { RenameField } from "../../shell/editing/RenameField";
import { OnMainDesk } from "../../shell/OnMainDesk";
import { Screen, Sheet } from "../../shell/Screen";
import { Hint } from "../../widgets/Text";
import { AccentField } from "./AccentField";
import styles from "./branding.module.css";
import { EveningFields } from "./EveningFields";
import { FigureChoices } from "./FigureChoices";
import { PictureField } from "./PictureField";
import { samplePane } from "./sample";

/** Each change is stored as it is made, and is on every projector at once. */
export function Branding({ onLeave }: { onLeave: () => void }) {
  const locale = useLocale();
  const { t } = locale;
  const { brand } = useDesk().frame;
  const pictures = useBrand();
  return (
    <Screen title={t("branding.title")} onLeave={onLeave}>
      <Sheet>
        <div className={styles.branding}>
          <div className={styles.column}>
            <RenameField label={t("branding.name")} name={brand.name} onRename={commands.setClubName} />
            <AccentField />
            <OnMainDesk>
              {(["logo", "background"] as const).map((role) => (
                <PictureField
                  key={role}
                  role={role}
                  picture={pictures[role]}
                  onChoose={(file) => commands.setBrandPicture(role, file)}
                />
              ))}
            </OnMainDesk>
          </div>
          <div className={styles.column}>
            <div className={styles.preview} role="img" aria-label={t("branding.preview")}>
              <PaneView pane={samplePane(locale)} edition={0} showsSeats={false} />
            </div>
            <FigureChoices />
            <Hint>{t("branding.where")}</Hint>
            <EveningFields />
          </div>
        </div>
      </Sheet>
    </Screen>
  );
}
