import { CircleCheck } from "lucide-react";
import type { ReactNode, Ref } from "react";
import { commands } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { useDesk } from "../../../shell/context";
import { Button } from "../../../widgets/Button";
import { usePoker } from "../context";
import { Act, Item } from "./Item";
import styles from "./needs.module.css";

interface Props {
  ref?: Ref<HTMLElement>;
  /** The game has nothing of its own to list. */
  isEmpty: boolean;
  /** What holds up play. */
  urgent?: ReactNode;
  children: ReactNode;
}

/** "What needs you now": the game's own needs, and those that the club finds for any poker game. */
export function NeedsPanel({ ref, isEmpty, urgent, children }: Props) {
  const { t, duration } = useLocale();
  const { attempt } = useDesk();
  const { id, gap, shared_table } = usePoker().game;
  return (
    <section ref={ref} aria-label={t("desk.needs")} className={styles.needs}>
      <h2>{t("desk.needs")}</h2>
      {isEmpty && gap === null && !shared_table && (
        <p className={styles.calm}>
          <CircleCheck />
          {t("desk.needs_nothing")}
        </p>
      )}
      {gap !== null && (
        <Item text={t("desk.need_gap", { span: duration(gap) })}>
          <Act primary label={t("desk.give_back")} command={{ op: "give_back", gap_ms: gap }} />
          <Button size="small" onClick={() => void attempt(() => commands.dismissGap(id))}>
            {t("desk.let_it_stand")}
          </Button>
        </Item>
      )}
      {urgent}
      {shared_table && (
        <Item text={t("desk.need_shared_table", { ...shared_table, table: String(shared_table.table) })} />
      )}
      {children}
    </section>
  );
}
