import { commands } from "../../../bindings";
import type { BrowserScreen, ScreenLine } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { useDesk } from "../../shell/context";
import { RenameField } from "../../shell/editing/RenameField";
import { Button } from "../../widgets/Button";
import { Choice } from "../../widgets/Field";
import { Switch } from "../../widgets/Switch";
import { Badge, Toolbar } from "../../widgets/Text";
import { ContentFields } from "./ContentFields";
import styles from "./ProjectorsDialog.module.css";

/** A browser on the network, with a projector's choices and a few of its own. */
export function ScreenCard({ line: { screen, is_connected } }: { line: ScreenLine }) {
  const { t, phrases } = useLocale();
  const { attempt } = useDesk();
  const { shows, name, layout, plays_sounds, is_assigned } = screen;
  const change = (change: Partial<BrowserScreen>) => void attempt(() => commands.setScreen({ ...screen, ...change }));
  const number = t("sharing.screen_number", { number: shows.id });
  const remove = is_assigned && (
    <Button size="small" onClick={() => void attempt(() => commands.removeScreen(shows.id))}>
      {t("sharing.remove_screen")}
    </Button>
  );
  return (
    <section aria-label={number} className={styles.projector}>
      <Toolbar end={remove}>
        <h3>{name ? phrases([number, name]) : number}</h3>
        <Badge live={!is_assigned}>
          {t(is_assigned ? `sharing.${is_connected ? "connected" : "not_connected"}` : "sharing.screen_waits")}
        </Badge>
      </Toolbar>
      <ContentFields
        projector={shows}
        onlyGames={layout === "stream"}
        change={(part) => change({ shows: { ...shows, ...part } })}
      />
      {is_assigned && (
        <div className={styles.own}>
          <RenameField
            label={t("sharing.screen_name")}
            name={name}
            onRename={(name) => commands.setScreen({ ...screen, name })}
          />
          <Choice
            label={t("sharing.layout")}
            value={layout}
            options={(["full", "stream"] as const).map((it) => [it, t(`sharing.layout_${it}`)])}
            onChange={(layout) => change({ layout })}
          />
          <Switch on={plays_sounds} onClick={() => change({ plays_sounds: !plays_sounds })}>
            {t("sharing.plays_sounds")}
          </Switch>
        </div>
      )}
    </section>
  );
}
