import { commands } from "../../bindings";
import type { Job, PairingStatus } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { QrCodeView } from "../../kit/QrCodeView";
import { queries } from "../../kit/queries";
import { useNow } from "../../kit/time";
import { useQueryAt } from "../../kit/useQueryAt";
import { useDesk } from "../shell/context";
import { Button } from "../widgets/Button";
import { Dialog, DialogActions } from "../widgets/Dialog";
import { Hint } from "../widgets/Text";
import styles from "./sharing.module.css";

type Stage<Name> = Extract<PairingStatus, { stage: Name }>;

/** Closing it withdraws the code, and turns away a device that has not been approved. */
export function PairDialog({ job, fingerprint, onClose }: { job: Job; fingerprint: string; onClose: () => void }) {
  const { t } = useLocale();
  const { attempt } = useDesk();
  // Its own query, since the screen's last reply is from before the code was made.
  const { queryKey, queryFn } = queries.sharingStatus();
  const { value: status } = useQueryAt({ queryKey: [queryKey, job], queryFn }, Math.floor(useNow(0) / 1000));
  const close = () => void attempt(commands.endPairing).then(onClose);
  return (
    <Dialog title={t(`sharing.pair_${job}`)} onClose={close}>
      {status?.pairing?.stage === "invited" && <Invitation {...status.pairing} fingerprint={fingerprint} />}
      {status?.pairing?.stage === "applied" && <Approval {...status.pairing} onTurnAway={close} onApproved={onClose} />}
      {status?.pairing === null && (
        <>
          <p>{t("sharing.pair_ran_out")}</p>
          <DialogActions>
            <Button tone="primary" onClick={() => void attempt(() => commands.inviteDevice(job))}>
              {t("sharing.pair_again")}
            </Button>
          </DialogActions>
        </>
      )}
    </Dialog>
  );
}

function Invitation({ link, address, code, left, fingerprint }: Stage<"invited"> & { fingerprint: string }) {
  const { t, duration } = useLocale();
  return (
    <>
      <p>{t("sharing.pair_scan")}</p>
      <div className={styles.withCode}>
        <QrCodeView code={link} />
        <div>
          <code translate="no">{address}</code>
          <code
            translate="no"
            className={styles.large}
            data-testid="pairing-code"
          >{`${code.slice(0, 4)} ${code.slice(4)}`}</code>
          <Hint>{t("sharing.pair_left", { span: duration(left) })}</Hint>
        </div>
      </div>
      <p>{t("sharing.pair_warning")}</p>
      <details>
        <summary>{t("sharing.fingerprint")}</summary>
        <code translate="no">{fingerprint}</code>
      </details>
    </>
  );
}

function Approval({
  device,
  name,
  check,
  onTurnAway,
  onApproved,
}: Stage<"applied"> & { onTurnAway: () => void; onApproved: () => void }) {
  const { t } = useLocale();
  const { attempt, notify } = useDesk();

  async function approve() {
    await commands.approveDevice(device);
    onApproved();
    notify({ tone: "done", text: t("sharing.paired", { name }) });
  }

  return (
    <>
      <strong role="status">{t("sharing.pair_asks", { name })}</strong>
      <p className={styles.check}>{check}</p>
      <p>{t("sharing.pair_check")}</p>
      <DialogActions>
        <Button onClick={onTurnAway}>{t("sharing.turn_away")}</Button>
        <Button tone="primary" onClick={() => void attempt(approve)}>
          {t("sharing.approve")}
        </Button>
      </DialogActions>
    </>
  );
}
