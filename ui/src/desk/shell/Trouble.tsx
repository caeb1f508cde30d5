// The screens for when there is no desk to show.

import { Component } from "react";
import type { ReactNode } from "react";
import type { Explained } from "../../bindings";
import { Gunbai } from "../../kit/Gunbai";
import { useLocale } from "../../kit/locale";
import { isDamage } from "../backups/damage";
import { Rescue } from "../backups/Rescue";
import { Button } from "../widgets/Button";
import { Empty } from "../widgets/Empty";
import { describeFailure } from "./wording";

export function CannotOpen({ failure }: { failure: Explained }) {
  const locale = useLocale();
  return (
    <Trouble
      title={locale.t("desk.cannot_open")}
      text={describeFailure(failure, locale, "POINTS")}
      remedy={isDamage(failure) ? <Rescue /> : undefined}
    />
  );
}

function Crashed() {
  const { t } = useLocale();
  return <Trouble title={t("desk.crashed")} text={t("desk.crashed_help")} />;
}

function Trouble({ title, text, remedy }: { title: string; text: string; remedy?: ReactNode }) {
  const { t } = useLocale();
  return (
    <Empty icon={<Gunbai size={72} />} title={title} text={text}>
      {remedy ?? (
        <Button tone="primary" onClick={() => location.reload()}>
          {t("desk.try_again")}
        </Button>
      )}
    </Empty>
  );
}

/** A window holds no truth, so reloading it mends any fault of its own. */
export class Recovery extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError() {
    return { crashed: true };
  }

  override render() {
    return this.state.crashed ? <Crashed /> : this.props.children;
  }
}
