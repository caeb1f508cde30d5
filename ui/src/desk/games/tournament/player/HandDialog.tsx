import { useState } from "react";
import type { Candidate, Person } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Select } from "../../../widgets/Field";
import { Hint } from "../../../widgets/Text";
import type { CandidateProps } from "../../poker/context";
import { HandDialogFrame } from "../../poker/player/HandDialogFrame";
import type { BustRow } from "../../poker/player/HandDialogFrame";
import { PlayerPicker } from "../../poker/player/PlayerPicker";
import { useTournament } from "../context";
import { useTable } from "../tables/useTable";
import { isAmong, BountySharers } from "./BountySharers";

interface Knockout extends BustRow {
  table: number | null;
  /** `null` follows whoever else is out at that table, since one player usually wins it all. */
  by: Person[] | null;
}

const knockoutOf = (person: Person, table: number | null): Knockout => ({ person, table, stack: null, by: null });

const tableOf = ({ standing }: Candidate) => standing?.seat?.table ?? null;

function useSeated(table: number | null): Person[] {
  return useTable(table)?.seats.flatMap(({ occupant }) => occupant?.player ?? []) ?? [];
}

/** They may be at different tables, and each bounty has its own winners. */
export function HandDialog({ candidate, onClose }: CandidateProps) {
  const { t } = useLocale();
  const { room, playAndClose } = useTournament();
  const [busts, setBusts] = useState([knockoutOf(candidate.person, tableOf(candidate))]);
  const [antePayer, setAntePayer] = useState("");
  const seated = useSeated(tableOf(candidate));
  const out = busts.map(({ person }) => person);
  const stays = (person: Person) => !isAmong(out, person);
  const winnersOf = ({ by, table }: Knockout) =>
    (by ?? busts.find((it) => it.table === table && it.by)?.by ?? []).filter(stays);
  const asksAnte = busts.length > 1 && room.ante_payer === "big_blind" && Boolean(room.clock.blinds?.ante);

  function submit() {
    const players = busts.map((it) => ({
      player: it.person.id,
      stack: it.stack,
      by: winnersOf(it).map(({ id }) => id),
    }));
    const big_blind = out.find(({ id }) => asksAnte && String(id) === antePayer)?.id ?? null;
    playAndClose({ op: "eliminate", players, big_blind });
  }

  return (
    <HandDialogFrame
      busts={busts}
      neighbours={seated.filter(stays).map((person) => knockoutOf(person, tableOf(candidate)))}
      wide={room.floor.has_knockouts}
      picker={
        <PlayerPicker
          label={t("desk.hand_add")}
          offered={(it) => it.actions.includes("bust") && stays(it.person)}
          onPick={(it) => setBusts([...busts, knockoutOf(it.person, tableOf(it))])}
        />
      }
      detailsOf={(bust, change) =>
        room.floor.has_knockouts && (
          <TableWinners bust={bust} stays={stays} chosen={winnersOf(bust)} onChange={(by) => change({ ...bust, by })} />
        )
      }
      onChange={setBusts}
      onSubmit={submit}
      onClose={onClose}
    >
      {asksAnte && (
        <Select
          label={t("cash.who_paid_ante")}
          value={antePayer}
          options={[["", t("cash.none_of_them")], ...out.map(({ id, name }) => [String(id), name] as const)]}
          onChange={setAntePayer}
        />
      )}
      <Hint>{t("desk.hand_hint")}</Hint>
    </HandDialogFrame>
  );
}

interface WinnersProps {
  bust: Knockout;
  stays: (person: Person) => boolean;
  chosen: Person[];
  onChange: (by: Person[]) => void;
}

function TableWinners({ bust, stays, ...choice }: WinnersProps) {
  const { t } = useLocale();
  const offered = useSeated(bust.table).filter(stays);
  return (
    <BountySharers label={t("cash.who_knocked_out", { player: bust.person.name })} offered={offered} {...choice} />
  );
}
