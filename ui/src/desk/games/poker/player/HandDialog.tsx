import { Plus, X } from "lucide-react";
import { useState } from "react";
import type { Candidate, Person } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Button, IconButton } from "../../../widgets/Button";
import { Dialog, DialogActions } from "../../../widgets/Dialog";
import { Select } from "../../../widgets/Field";
import { NumberInput } from "../../../widgets/NumberInput";
import { Hint } from "../../../widgets/Text";
import { isAmong, Winners } from "../../tournament/player/Winners";
import { useTable } from "../../tournament/tables/useTable";
import { useGame } from "../context";
import styles from "./player.module.css";
import type { CandidateProps } from "./PlayerDialog";
import { PlayerPicker } from "./PlayerPicker";

interface Bust {
  person: Person;
  table: number | null;
  stack: number | null;
  /** `null` follows whoever else is out at that table, since one player usually wins it all. */
  by: Person[] | null;
}

const bustOf = (person: Person, table: number | null): Bust => ({ person, table, stack: null, by: null });
const tableOf = ({ standing }: Candidate) => standing?.seat?.table ?? null;

function useSeated(table: number | null): Person[] {
  return useTable(table)?.seats.flatMap(({ occupant }) => occupant?.player ?? []) ?? [];
}

/** Several players out in one hand. */
export function HandDialog({ candidate, onClose }: CandidateProps) {
  const { t } = useLocale();
  const { room, playAndClose } = useGame();
  const sng = room.sit_and_go;
  const [busts, setBusts] = useState([bustOf(candidate.person, tableOf(candidate))]);
  const [antePayer, setAntePayer] = useState("");
  const seated = useSeated(sng ? null : tableOf(candidate));
  const out = busts.map(({ person }) => person);
  const stays = (person: Person) => !isAmong(out, person);
  const neighbours = (sng?.players.filter(({ finish }) => !finish).map(({ player }) => player) ?? seated).filter(stays);
  const add = (person: Person, table: number | null) => setBusts([...busts, bustOf(person, table)]);
  const winnersOf = ({ by, table }: Bust) =>
    (by ?? busts.find((it) => it.table === table && it.by)?.by ?? []).filter(stays);
  const asksAnte = !sng && busts.length > 1 && room.ante_payer === "big_blind" && Boolean(room.clock.blinds?.ante);

  function bust() {
    const players = busts.map((it) => ({
      player: it.person.id,
      stack: it.stack,
      by: winnersOf(it).map(({ id }) => id),
    }));
    const big_blind = out.find(({ id }) => asksAnte && String(id) === antePayer)?.id ?? null;
    if (sng) playAndClose({ op: "eliminate", players, button: null });
    else playAndClose({ op: "floor", action: { kind: "knock_out", players, big_blind } });
  }

  return (
    <Dialog title={t("desk.hand_title")} wide={room.floor.bounty !== null} onClose={onClose} onSubmit={bust}>
      <div className={styles.neighbours}>
        {neighbours.map((person) => (
          <Button key={person.id} size="small" icon={Plus} onClick={() => add(person, tableOf(candidate))}>
            {person.name}
          </Button>
        ))}
      </div>
      {!sng && (
        <PlayerPicker
          label={t("desk.hand_add")}
          offered={(it) => it.actions.includes("bust") && stays(it.person)}
          onPick={(it) => add(it.person, tableOf(it))}
        />
      )}
      <ul className={styles.busts}>
        {busts.map((it, index) => {
          const change = (part: Partial<Bust>) => setBusts(busts.with(index, { ...it, ...part }));
          return (
            <li key={it.person.id}>
              <strong>{it.person.name}</strong>
              <NumberInput
                holds="amount"
                aria-label={t("desk.stack_of", { player: it.person.name })}
                placeholder={t("desk.hand_stack")}
                required={sng !== null && busts.length > 1}
                value={it.stack}
                onChange={(stack) => change({ stack })}
                onClear={() => change({ stack: null })}
              />
              <IconButton
                icon={X}
                label={t("settings.remove", { name: it.person.name })}
                onClick={() => setBusts(busts.toSpliced(index, 1))}
              />
              {room.floor.bounty && (
                <TableWinners bust={it} stays={stays} chosen={winnersOf(it)} onChange={(by) => change({ by })} />
              )}
            </li>
          );
        })}
      </ul>
      {asksAnte && (
        <Select
          label={t("cash.who_paid_ante")}
          value={antePayer}
          options={[["", t("cash.none_of_them")], ...out.map(({ id, name }) => [String(id), name] as const)]}
          onChange={setAntePayer}
        />
      )}
      <Hint>{t(sng ? "sng.hand_hint" : "desk.hand_hint")}</Hint>
      <DialogActions>
        <Button type="submit" tone="primary">
          {t("desk.bust_many", { count: busts.length })}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

interface WinnersProps {
  bust: Bust;
  stays: (person: Person) => boolean;
  chosen: Person[];
  onChange: (by: Person[]) => void;
}

function TableWinners({ bust, stays, ...choice }: WinnersProps) {
  const { t } = useLocale();
  const offered = useSeated(bust.table).filter(stays);
  return <Winners label={t("cash.who_knocked_out", { player: bust.person.name })} offered={offered} {...choice} />;
}
