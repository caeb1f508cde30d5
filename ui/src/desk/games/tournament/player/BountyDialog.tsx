import { Users } from "lucide-react";
import { useState } from "react";
import type { Person, TableView } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Button } from "../../../widgets/Button";
import { Dialog, DialogActions } from "../../../widgets/Dialog";
import { Keys } from "../../../widgets/Keys";
import type { CandidateProps } from "../../poker/context";
import { useTournament } from "../context";
import styles from "./player.module.css";
import { useDigitKeys } from "./useDigitKeys";
import { isAmong, toggled } from "./BountySharers";

interface Props extends CandidateProps {
  table: TableView | null;
  onAnswer: (by: Person[]) => void;
}

/** The last step of a bust where knockouts count: one tap on a name, or the key of its seat. */
export function BountyDialog({ candidate: { person, account }, table, onAnswer, onClose }: Props) {
  const { t } = useLocale();
  const { room, money } = useTournament();
  // `null` until the director says that several share it.
  const [sharers, setSharers] = useState<Person[] | null>(null);
  const rivals = (table?.seats ?? []).flatMap(({ seat, occupant }) =>
    occupant && occupant.player.id !== person.id ? { key: seat.seat % 10, rival: occupant.player } : [],
  );
  const pick = (rival: Person) => (sharers ? setSharers(toggled(sharers, rival)) : onAnswer([rival]));
  useDigitKeys((digit) => {
    const seated = rivals.find(({ key }) => key === digit);
    return seated && (() => pick(seated.rival));
  });

  return (
    <Dialog
      title={t("cash.who_knocked_out", { player: person.name })}
      subtitle={
        room.floor.bounty ? t("cash.bounty_amount", { amount: money(account?.bounty_on_head ?? 0) }) : undefined
      }
      onClose={onClose}
      onSubmit={() => onAnswer(sharers ?? [])}
    >
      <div className={styles.rivals}>
        {rivals.map(({ key, rival }) => (
          <Button
            key={rival.id}
            aria-keyshortcuts={String(key)}
            aria-pressed={sharers ? isAmong(sharers, rival) : undefined}
            onClick={() => pick(rival)}
          >
            <kbd>{key}</kbd> {rival.name}
          </Button>
        ))}
      </div>
      <DialogActions>
        {rivals.length > 1 && (
          <Button
            icon={Users}
            className={styles.toggle}
            aria-pressed={sharers !== null}
            onClick={({ currentTarget }) => {
              setSharers(sharers ? null : []);
              // So that Enter ends the list of seats, and does not press this again.
              currentTarget.form?.querySelector<HTMLElement>("[type=submit]")?.focus();
            }}
          >
            {t("cash.several_share")}
          </Button>
        )}
        <Button data-autofocus type="submit" tone={sharers?.length ? "primary" : "plain"}>
          {sharers?.length ? t("cash.bust_shared", { count: sharers.length }) : t("cash.dont_know")}{" "}
          <Keys pressed="Enter" />
        </Button>
      </DialogActions>
    </Dialog>
  );
}
