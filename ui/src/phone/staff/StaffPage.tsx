import { useCallback, useEffect, useState } from "react";
import { commands } from "../../bindings";
import type { Admission } from "../../bindings";
import { explain } from "../../kit/failure";
import { useLocale } from "../../kit/locale";
import { Page, Title } from "../common/Page";
import common from "../common/phone.module.css";
import { Floor } from "../floor/Floor";
import { PairForm } from "./PairForm";
import styles from "./staff.module.css";

const ASKED_EVERY_MS = 700;

/** Pairs the device, and then becomes the floor's page or goes on to the desk. */
export function StaffPage() {
  const { t } = useLocale();
  /** `null` until the host has said. */
  const [admission, setAdmission] = useState<Admission | null>(null);
  const [hasApplied, setApplied] = useState(false);
  const isOpen = admission === null || admission.stage === "awaited";
  const startAgain = useCallback(() => setAdmission({ stage: "none" }), []);

  useEffect(() => {
    if (!isOpen) return undefined;
    const ask = () =>
      void commands.admission().then(setAdmission, (error: unknown) => {
        if (explain(error).failure.code === "not_for_this_device") startAgain();
      });
    const timer = window.setInterval(ask, ASKED_EVERY_MS);
    ask();
    return () => window.clearInterval(timer);
  }, [isOpen, startAgain]);

  const job = admission?.stage === "granted" && admission.job;
  useEffect(() => {
    if (job === "desk") location.replace("/desk");
  }, [job]);

  if (job) return job === "floor" && <Floor onRevoked={startAgain} />;
  return (
    <Page header={<Title>{t("phone.pair")}</Title>}>
      {admission?.stage === "awaited" && (
        <div className={common.message}>
          <h2>{t("phone.awaiting")}</h2>
          <p className={styles.check}>{admission.check}</p>
          <p className={common.muted}>{t("phone.awaiting_text")}</p>
        </div>
      )}
      {admission?.stage === "none" && (
        <PairForm
          wasTurnedAway={hasApplied}
          onApplied={() => {
            setApplied(true);
            setAdmission(null);
          }}
        />
      )}
    </Page>
  );
}
