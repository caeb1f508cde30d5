import type { Account } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Gold } from "../../../widgets/Text";
import { useTournament } from "../context";
import styles from "./cash.module.css";

/** A prize: money, or the award in its place. */
export function Winnings({ account: { prize, award } }: { account: Pick<Account, "prize" | "award"> }) {
  const locale = useLocale();
  const { money } = useTournament();
  if (!award) return prize > 0 && <Gold>{money(prize)}</Gold>;
  return (
    <span className={styles.award}>
      <Gold>{locale.award(award)}</Gold>
    </span>
  );
}
