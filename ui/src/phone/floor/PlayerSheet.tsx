import { useEffect, useRef, useState } from "react";
import type { MttCommand, OfferView, Person, PlayerId, RoomView, ViewMoment } from "../../bindings";
import { classes } from "../../kit/classes";
import { useLocale } from "../../kit/locale";
import { queries } from "../../kit/queries";
import { useQueryAt } from "../../kit/useQueryAt";
import common from "../common/phone.module.css";
import { useFloor } from "./context";
import styles from "./floor.module.css";

interface Props {
  room: RoomView;
  player: Person;
  /** When the player was chosen. What someone else has done with them since then refuses a command from here. */
  moment: ViewMoment;
  onClose: () => void;
}

/** The player's name, to be read before anything is confirmed, and what can be done with them. */
export function PlayerSheet({ room, player: { id: player, name }, moment, onClose }: Props) {
  const locale = useLocale();
  const { t } = locale;
  const { id, play } = useFloor();
  // Fetched once, so that no button moves under the thumb.
  const found = useQueryAt(queries.floorPlayer(id, player), 0).value;
  const [by, setBy] = useState<PlayerId[]>([]);
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);

  const { standing, actions = [], add_on_kinds = [] } = found ?? {};
  const { rebuys, add_ons, has_knockouts } = room.floor;
  const priced = (what: string, offer: OfferView | null) =>
    offer?.cost ? t("phone.with_price", { what, price: locale.money(offer.cost, room.currency) }) : what;
  const kinds = room.floor.add_on_kinds
    .map((it, index) => ({ ...it, kind: index + 1 }))
    .filter(({ kind }) => add_on_kinds.includes(kind));
  const offers: [isOffered: boolean, label: string, command: MttCommand][] = [
    [actions.includes("mark_away"), t("desk.action_mark_away"), { op: "away", player }],
    [actions.includes("mark_back"), t("desk.action_mark_back"), { op: "back", player }],
    [actions.includes("rebuy"), priced(t("phone.rebuy"), rebuys), { op: "rebuy", player, owing: null }],
    [actions.includes("add_on"), priced(t("phone.add_on"), add_ons), { op: "add_on", player, owing: null }],
    ...kinds.map(({ name, offer, kind }): (typeof offers)[number] => [
      true,
      priced(name, offer),
      { op: "add_on", player, owing: null, kind },
    ]),
    [actions.includes("bust"), t("phone.bust", { name }), { op: "eliminate", players: [{ player, by }] }],
  ];
  const offered = offers.filter(([isOffered]) => isOffered);
  return (
    <dialog ref={dialog} aria-label={name} className={styles.sheet} onClose={onClose}>
      <header>
        <h2>{name}</h2>
        <button type="button" className={common.quiet} onClick={onClose}>
          {t("phone.close")}
        </button>
      </header>
      <p className={common.muted}>
        {standing?.finish
          ? t("desk.finished_in", { place: locale.place(standing.finish) })
          : standing?.seat && locale.seat(standing.seat)}
      </p>
      {has_knockouts && actions.includes("bust") && standing?.seat && (
        <Rivals table={standing.seat.table} player={player} by={by} onChange={setBy} />
      )}
      {found && offered.length === 0 && <p>{t("phone.nothing_to_do")}</p>}
      {offered.map(([, label, command]) => (
        <button
          key={label}
          type="button"
          className={classes(command.op === "eliminate" && common.primary)}
          onClick={() => {
            play(command, moment);
            onClose();
          }}
        >
          {label}
        </button>
      ))}
    </dialog>
  );
}

function Rivals({
  table,
  player,
  by,
  onChange,
}: {
  table: number;
  player: PlayerId;
  by: PlayerId[];
  onChange: (by: PlayerId[]) => void;
}) {
  const { t } = useLocale();
  const seats = useQueryAt(queries.table(useFloor().id, table), 0).value?.seats ?? [];
  const rivals = seats
    .flatMap(({ occupant, awaited }) => occupant?.player ?? awaited ?? [])
    .filter(({ id }) => id !== player);
  return (
    <div role="group" aria-label={t("phone.knocked_out_by")} className={classes(common.buttons, styles.rivals)}>
      <p className={common.muted}>{t("phone.knocked_out_by")}</p>
      {rivals.map(({ id, name }) => (
        <button
          key={id}
          type="button"
          aria-pressed={by.includes(id)}
          onClick={() => onChange(by.includes(id) ? by.filter((it) => it !== id) : [...by, id])}
        >
          {name}
        </button>
      ))}
    </div>
  );
}
