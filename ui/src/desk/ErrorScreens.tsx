// The screens that replace the desk when it cannot be shown.

import type { ReactNode } from "react";
import { commands } from "../bindings";
import type { Explained } from "../bindings";
import { GyojiMark } from "../kit/GyojiMark";
import { useLocale } from "../kit/locale";
import { IS_REMOTE } from "../kit/transport";
import { describeFailure } from "../kit/wording";
import { isDamage } from "./club/backups/damage";
import { Rescue } from "./club/backups/Rescue";
import { ShowLog } from "./shell/ShowLog";
import { Button } from "./widgets/Button";
import { Empty } from "./widgets/Empty";

export function CannotOpen({ failure }: { failure: Explained }) {
  const locale = useLocale();
  return (
    <Trouble
      title={locale.t("desk.cannot_open")}
      text={describeFailure(failure, locale, "POINTS")}
      remedy={isDamage(failure) && !IS_REMOTE ? <Rescue /> : undefined}
    />
  );
}

export function Crashed() {
  const { t } = useLocale();
  // A reload reopens the same game, which does not help if that game is what fails to render.
  const goHome = () => void commands.showGame(null).finally(() => location.reload());
  const remedy = (
    <>
      <TryAgain />
      <Button onClick={goHome}>{t("desk.home")}</Button>
    </>
  );
  return <Trouble title={t("desk.crashed")} text={t("desk.crashed_help")} remedy={remedy} />;
}

function Trouble({ title, text, remedy = <TryAgain /> }: { title: string; text: string; remedy?: ReactNode }) {
  return (
    <Empty icon={<GyojiMark size={72} />} title={title} text={text}>
      {remedy}
      <ShowLog />
    </Empty>
  );
}

function TryAgain() {
  const { t } = useLocale();
  return (
    <Button tone="primary" onClick={() => location.reload()}>
      {t("desk.try_again")}
    </Button>
  );
}
