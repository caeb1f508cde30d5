import { commands } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { useBrandPicture } from "../../../../kit/usePicture";
import { PictureField } from "../../../club/branding/PictureField";
import { Dialog } from "../../../widgets/Dialog";
import { useTournament } from "../context";

export function LogoDialog({ onClose }: { onClose: () => void }) {
  const { t } = useLocale();
  const { id, logo } = useTournament().game;
  return (
    <Dialog title={t("floor.logo")} subtitle={t("floor.logo_hint")} onClose={onClose}>
      <PictureField role="logo" picture={useBrandPicture(logo)} onChoose={(file) => commands.setGameLogo(id, file)} />
    </Dialog>
  );
}
