import { Plus, X } from "lucide-react";
import { useState } from "react";
import type { Person } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { Button, IconButton } from "../../widgets/Button";
import { Dialog, DialogActions } from "../../widgets/Dialog";
import { NumberInput } from "../../widgets/NumberInput";
import { Hint } from "../../widgets/Text";
import { useGame } from "../context";
import { PlayerPicker } from "../search/PlayerPicker";
import { useTable } from "../tables/useTable";
import styles from "./player.module.css";
import type { CandidateProps } from "./PlayerDialog";

/** Several players out in one hand. */
export function HandDialog({ candidate, onClose }: CandidateProps) {
  const { t } = useLocale();
  const { room, playAndClose } = useGame();
  const isSitAndGo = room.sit_and_go !== null;
  const [busts, setBusts] = useState<{ person: Person; stack: number | null }[]>([
    { person: candidate.person, stack: null },
  ]);
  const table = useTable(isSitAndGo ? null : (candidate.standing?.seat?.table ?? 0));
  const isListed = ({ id }: Person) => busts.some(({ person }) => person.id === id);
  const add = (person: Person) => setBusts([...busts, { person, stack: null }]);
  const seated =
    room.sit_and_go?.players.filter(({ finish }) => !finish) ?? table?.seats.flatMap(({ occupant }) => occupant ?? []);
  const neighbours = seated?.map(({ player }) => player).filter((person) => !isListed(person));
  const bust = () =>
    playAndClose({
      op: "eliminate",
      players: busts.map(({ person, stack }) => ({ player: person.id, stack })),
      button: null,
    });

  return (
    <Dialog title={t("desk.hand_title")} onClose={onClose} onSubmit={bust}>
      <div className={styles.neighbours}>
        {neighbours?.map((person) => (
          <Button key={person.id} size="small" icon={Plus} onClick={() => add(person)}>
            {person.name}
          </Button>
        ))}
      </div>
      {!isSitAndGo && (
        <PlayerPicker
          label={t("desk.hand_add")}
          offered={(it) => it.actions.includes("bust") && !isListed(it.person)}
          onPick={(it) => add(it.person)}
        />
      )}
      <ul className={styles.busts}>
        {busts.map(({ person, stack }, index) => {
          const setStack = (stack: number | null) => setBusts(busts.with(index, { person, stack }));
          return (
            <li key={person.id}>
              <strong>{person.name}</strong>
              <NumberInput
                holds="amount"
                aria-label={t("desk.stack_of", { player: person.name })}
                placeholder={t("desk.hand_stack")}
                required={isSitAndGo && busts.length > 1}
                value={stack}
                onChange={setStack}
                onClear={() => setStack(null)}
              />
              <IconButton
                icon={X}
                label={t("settings.remove", { name: person.name })}
                onClick={() => setBusts(busts.toSpliced(index, 1))}
              />
            </li>
          );
        })}
      </ul>
      <Hint>{t(isSitAndGo ? "sng.hand_hint" : "desk.hand_hint")}</Hint>
      <DialogActions>
        <Button type="submit" tone="primary">
          {t("desk.bust_many", { count: busts.length })}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
