import { useEffect, useEffectEvent } from "react";
import type { Paying } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Button } from "../../../widgets/Button";
import { Choice } from "../../../widgets/Field";
import { payingOptions, WAYS_TO_PAY } from "./paying";
import styles from "./player.module.css";

const KEY = "F3";

/** Under the names found: how this one entry is paid. It is a single quiet button until it is used. */
export function PayingLine({ paying, onChange }: { paying: Paying | null; onChange: (paying: Paying | null) => void }) {
  const locale = useLocale();
  const { t } = locale;
  const next = () => onChange(WAYS_TO_PAY[paying ? WAYS_TO_PAY.indexOf(paying) + 1 : 0] ?? null);
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.code !== KEY) return;
    event.preventDefault();
    next();
  });
  useEffect(() => {
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);

  if (!paying) {
    return (
      <Button tone="quiet" size="small" className={styles.otherWays} onClick={next}>
        {t("cash.other_ways")} <kbd>{KEY}</kbd>
      </Button>
    );
  }
  return (
    <div className={styles.paying}>
      <Choice label={t("cash.entry_paying")} value={paying} options={payingOptions(locale)} onChange={onChange} />
      <kbd>{KEY}</kbd>
    </div>
  );
}
