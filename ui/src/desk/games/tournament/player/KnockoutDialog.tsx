import { useState } from "react";
import type { Person } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { queries } from "../../../../kit/queries";
import { useClubQuery } from "../../../shell/useClubQuery";
import { Button } from "../../../widgets/Button";
import { Dialog, DialogActions } from "../../../widgets/Dialog";
import { PlayerPicker } from "../../poker/player/PlayerPicker";
import { useTournament } from "../context";
import { isAmong, BountySharers } from "./BountySharers";

/** With more left than this, a name is quicker typed than found. */
const NAMES_OFFERED = 20;

interface Props {
  candidate: { person: Person };
  entry?: number;
  onClose: () => void;
}

/** Says, or corrects, who knocked someone out of one of their entries: without `entry`, the last time. */
export function KnockoutDialog({ candidate: { person }, entry, onClose }: Props) {
  const { t } = useLocale();
  const { game, room, playAndClose } = useTournament();
  const [by, setBy] = useState<Person[]>([]);
  const left = useClubQuery(queries.seatList(game.id, { offset: 0, limit: NAMES_OFFERED }));
  const listed = left && left.total <= NAMES_OFFERED ? left.rows.map((row) => row.person) : [];
  const offered = [...listed.filter(({ id }) => id !== person.id), ...by.filter((it) => !isAmong(listed, it))];
  const name = (by: Person[]) =>
    playAndClose({ op: "set_knockout", player: person.id, entry: entry ?? null, by: by.map(({ id }) => id) });

  return (
    <Dialog
      title={t("cash.who_knocked_out", { player: person.name })}
      subtitle={t(room.floor.bounty ? "cash.knockout_text" : "league.knockout_text")}
      onClose={onClose}
      onSubmit={() => name(by)}
    >
      <PlayerPicker
        label={t("desk.hand_add")}
        offered={(it) => it.person.id !== person.id && !isAmong(by, it.person)}
        onPick={(it) => setBy([...by, it.person])}
      />
      {offered.length > 0 && (
        <BountySharers label={t("cash.knocked_out_by")} offered={offered} chosen={by} onChange={setBy} />
      )}
      <DialogActions>
        <Button tone="quiet" onClick={() => name([])}>
          {t("cash.dont_know")}
        </Button>
        <Button type="submit" tone="primary" disabled={by.length === 0}>
          {t(room.floor.bounty ? "cash.give_bounty" : "league.name_winners")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
