import type { QrCode } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { QrCodeView } from "../../kit/QrCodeView";
import styles from "./screen.module.css";

/** A column beside the panes, so that it covers nothing. */
export function PlayersCode({ code }: { code: QrCode }) {
  return (
    <aside className={styles.code}>
      <QrCodeView code={code} />
      <p>{useLocale().t("sharing.scan")}</p>
    </aside>
  );
}
