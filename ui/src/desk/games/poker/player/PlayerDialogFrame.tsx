import { UserPlus, Users, UserX } from "lucide-react";
import type { ReactNode } from "react";
import type { Candidate } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { useDesk } from "../../../shell/context";
import { Button } from "../../../widgets/Button";
import { Dialog } from "../../../widgets/Dialog";
import { Keys } from "../../../widgets/Keys";
import { Hint } from "../../../widgets/Text";
import { usePoker } from "../context";
import type { CandidateProps } from "../context";
import styles from "./player.module.css";
import { joinFacts, useStandingText } from "./standing";

interface Props extends CandidateProps {
  /** For the subtitle, after where the player stands. */
  facts?: string[];
  /** What registering costs, in words. */
  price: string;
  onRegister: () => void;
  onBust: () => void;
  /** While busting is one of two choices it has a key of its own, and Enter does nothing. */
  bustKey?: number;
  /** Above the button that busts. */
  above?: ReactNode;
  children: ReactNode;
}

/** Everything that can be done with one player. Enter busts them, and Shift+Enter registers or re-enters them. */
export function PlayerDialogFrame(props: Props) {
  const { candidate, facts = [], price, onRegister, onBust, bustKey, above, onClose, children } = props;
  const { t, ordinal, award } = useLocale();
  const { room, money, open } = usePoker();
  const standingText = useStandingText();
  const { person, standing, account, actions } = candidate;
  const [mayBust, mayRegister] = [actions.includes("bust"), mayEnter(candidate)];

  // The button does not take the focus, or the space in a name typed next would press it.
  const onEnter = ({ shiftKey }: { shiftKey: boolean }) =>
    shiftKey ? mayRegister && onRegister() : mayBust && onBust();

  const subtitle = joinFacts([
    standing ? standingText(standing) : t("desk.not_entered"),
    standing?.finish && standing.finish.prize > 0 && money(standing.finish.prize),
    account?.award && award(account.award),
    standing?.stack && t("desk.chips", { count: standing.stack }),
    standing && standing.entries > 1 && t("desk.reentries_made", { count: standing.entries - 1 }),
    ...facts,
  ]);

  return (
    <Dialog
      title={person.name}
      subtitle={subtitle}
      onClose={onClose}
      onEnter={bustKey === undefined ? onEnter : undefined}
    >
      {above}
      {mayBust && (
        <div className={styles.usual}>
          <Button tone="primary" size="large" icon={UserX} onClick={onBust}>
            {t("desk.action_bust", { place: ordinal(room.remaining) })}
            <Keys pressed={String(bustKey ?? "Enter")} />
          </Button>
          <Button size="large" icon={Users} onClick={() => open({ kind: "hand", candidate })}>
            {t("desk.same_hand")}
          </Button>
        </div>
      )}
      {mayRegister && (
        <Button tone="primary" size="large" icon={UserPlus} onClick={onRegister}>
          {t(standing ? "desk.action_re_enter" : "desk.action_register")} · {price}
          <Keys pressed="Shift Enter" />
        </Button>
      )}
      {children}
    </Dialog>
  );
}

export const mayEnter = ({ actions }: Candidate) => actions.includes("re_enter") || actions.includes("register");

/** Why a player who is out cannot come back in. */
export function WhyNoReentry({ candidate: { person, standing, cannot_enter } }: { candidate: Candidate }) {
  const { describe } = useDesk();
  const { isOver } = usePoker();
  return (
    standing?.finish &&
    cannot_enter &&
    !isOver && <Hint>{describe({ failure: cannot_enter, player_name: person.name })}</Hint>
  );
}
