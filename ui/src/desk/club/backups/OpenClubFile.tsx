import { FolderOpen } from "lucide-react";
import { useLocale } from "../../../kit/locale";
import { useDesk } from "../../shell/context";
import { LongWork } from "../../shell/LongWork";
import { Button } from "../../widgets/Button";
import { useRestore } from "./useRestore";

export function OpenClubFile({ label, tone }: { label: string; tone?: "quiet" }) {
  const { t } = useLocale();
  const restore = useRestore(useDesk().report);
  return (
    <>
      <Button tone={tone} icon={FolderOpen} onClick={restore.fromChosenFile}>
        {label}
      </Button>
      {restore.isBusy && <LongWork title={t("backups.restoring")} />}
    </>
  );
}
