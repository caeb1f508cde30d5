import { Laptop, Smartphone } from "lucide-react";
import { useState } from "react";
import { commands } from "../../bindings";
import type { DeviceLine, Job, SharingStatus } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { useDesk } from "../shell/context";
import { Button } from "../widgets/Button";
import { Switch } from "../widgets/Switch";
import { Hint, Toolbar } from "../widgets/Text";
import { PairDialog } from "./PairDialog";
import styles from "./sharing.module.css";

const JOBS = [
  ["floor", Smartphone],
  ["desk", Laptop],
] as const;

export function StaffPanel({ status }: { status: SharingStatus }) {
  const { t } = useLocale();
  const { attempt } = useDesk();
  const [pairing, setPairing] = useState<Job | null>(null);
  const invite = (job: Job) => void attempt(() => commands.inviteDevice(job)).then((done) => done && setPairing(job));
  return (
    <section className={styles.panel}>
      <h2>{t("sharing.staff")}</h2>
      {JOBS.map(([job, icon]) => (
        <div key={job} className={styles.job}>
          <Button icon={icon} disabled={status.address === null} onClick={() => invite(job)}>
            {t(`sharing.pair_${job}`)}
          </Button>
          <Hint>{t(`sharing.${job}_sees`)}</Hint>
        </div>
      ))}
      {status.devices.map((device) => (
        <Device key={device.id} device={device} />
      ))}
      {pairing && <PairDialog job={pairing} fingerprint={status.fingerprint} onClose={() => setPairing(null)} />}
    </section>
  );
}

function Device({ device: { id, name, job, lapses_at, is_connected } }: { device: DeviceLine }) {
  const { t, phrases, dateAndTime } = useLocale();
  const { attempt, notify } = useDesk();

  async function revoke() {
    await commands.revokeDevice(id);
    notify({ tone: "done", text: t("sharing.revoked", { name }) });
  }

  const buttons = (
    <>
      <Switch
        on={lapses_at === null}
        title={t("sharing.keep_device", { name })}
        onClick={() => void attempt(() => commands.keepDevice(id, lapses_at !== null))}
      >
        {t("sharing.kept")}
      </Switch>
      <Button size="small" aria-label={t("sharing.revoke_device", { name })} onClick={() => void attempt(revoke)}>
        {t("sharing.revoke")}
      </Button>
    </>
  );
  const facts = [t(`sharing.job_${job}`), t(is_connected ? "sharing.connected" : "sharing.not_connected")];
  return (
    <div className={styles.device}>
      <Toolbar end={buttons}>
        <div>
          <strong>{name}</strong>
          <Hint>
            {phrases(lapses_at === null ? facts : [...facts, t("sharing.lapses", { time: dateAndTime(lapses_at) })])}
          </Hint>
        </div>
      </Toolbar>
    </div>
  );
}
