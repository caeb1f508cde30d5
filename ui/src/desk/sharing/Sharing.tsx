import { Wifi, WifiOff } from "lucide-react";
import { commands } from "../../bindings";
import type { SharingStatus } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { queries } from "../../kit/queries";
import { useNow } from "../../kit/time";
import { useQueryAt } from "../../kit/useQueryAt";
import { useDesk } from "../shell/context";
import { Screen, Sheet } from "../shell/Screen";
import { Button } from "../widgets/Button";
import { Refused } from "../widgets/Dialog";
import { Choice } from "../widgets/Field";
import { PlayersPanel, ScreensPanel } from "./Panels";
import styles from "./sharing.module.css";
import { StaffPanel } from "./StaffPanel";

const TIPS = ["wifi", "firewall", "guest", "hotspot"] as const;

export function Sharing({ onLeave }: { onLeave: () => void }) {
  const { t } = useLocale();
  const { frame, attempt } = useDesk();
  const turn = (on: boolean) => void attempt(() => commands.setSharing(on));
  const off = frame.is_sharing && (
    <Button icon={WifiOff} onClick={() => turn(false)}>
      {t("sharing.turn_off")}
    </Button>
  );
  return (
    <Screen title={t("sharing.title")} tools={off} onLeave={onLeave}>
      <Sheet>{frame.is_sharing ? <WhileOn /> : <WhileOff onTurnOn={() => turn(true)} />}</Sheet>
    </Screen>
  );
}

function WhileOff({ onTurnOn }: { onTurnOn: () => void }) {
  const { t } = useLocale();
  const roles = [
    ["screens", "screens_see"],
    ["players", "players_see"],
    ["job_floor", "floor_sees"],
    ["job_desk", "desk_sees"],
  ] as const;
  return (
    <div className={styles.pitch}>
      <h2>{t("sharing.pitch")}</h2>
      <p>{t("sharing.pitch_text")}</p>
      <Button autoFocus tone="primary" size="large" icon={Wifi} onClick={onTurnOn}>
        {t("sharing.turn_on")}
      </Button>
      <dl>
        {roles.map(([role, sees]) => (
          <div key={role} className={styles.panel}>
            <dt>{t(`sharing.${role}`)}</dt>
            <dd>{t(`sharing.${sees}`)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function WhileOn() {
  const { t } = useLocale();
  // Asked again each second, since who is connected and the computer's address change without a command.
  const { value: status } = useQueryAt(queries.sharingStatus(), Math.floor(useNow(0) / 1000));
  if (!status) return null;
  return (
    <>
      <Network status={status} />
      <div className={styles.panels}>
        <div>
          <PlayersPanel status={status} />
          <StaffPanel status={status} />
        </div>
        <div>
          <ScreensPanel status={status} />
          <section className={styles.panel}>
            <h2>{t("sharing.help")}</h2>
            <ul className={styles.tips}>
              {TIPS.map((tip) => (
                <li key={tip}>{t(`sharing.help_${tip}`)}</li>
              ))}
            </ul>
          </section>
        </div>
      </div>
    </>
  );
}

function Network({ status: { addresses, address, failure, fingerprint } }: { status: SharingStatus }) {
  const { t } = useLocale();
  const { attempt } = useDesk();
  if (address === null && failure !== null) return <Refused text={t("sharing.cannot_listen", { detail: failure })} />;
  // There is no fingerprint until the adapter has looked for a network.
  if (address === null) return fingerprint && <Refused text={t("sharing.no_network")} />;
  return (
    addresses.length > 1 && (
      <Choice
        label={t("sharing.address")}
        value={address}
        options={addresses.map((it) => [it, it])}
        onChange={(chosen) => void attempt(() => commands.preferAddress(chosen))}
      />
    )
  );
}
