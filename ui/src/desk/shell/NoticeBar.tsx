import { Check, TriangleAlert, X } from "lucide-react";
import { classes } from "../../kit/classes";
import { useLocale } from "../../kit/locale";
import { Button, IconButton } from "../widgets/Button";
import type { Notice } from "./context";
import styles from "./NoticeBar.module.css";

/** Says what just happened, or why it did not. */
export function NoticeBar({ notice, onDismiss }: { notice: Notice; onDismiss?: () => void }) {
  const { t } = useLocale();
  const { tone, text, detail, action } = notice;
  return (
    <div role={tone === "done" ? "status" : "alert"} className={classes(styles.bar, styles[tone])}>
      {tone === "done" ? <Check /> : <TriangleAlert />}
      <p>
        <strong>{text}</strong>
        {detail && <span>{detail}</span>}
      </p>
      {action && <Button onClick={action.run}>{action.label}</Button>}
      {onDismiss && <IconButton icon={X} label={t("desk.dismiss")} onClick={onDismiss} />}
    </div>
  );
}
