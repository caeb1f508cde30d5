import { Plus } from "lucide-react";
import { useState } from "react";
import { commands } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { useDesk } from "../../../shell/context";
import { Button } from "../../../widgets/Button";
import { Dialog, DialogActions } from "../../../widgets/Dialog";
import { Field } from "../../../widgets/Field";
import { List } from "../../../widgets/List";
import { Hint, Toolbar } from "../../../widgets/Text";
import { StatusBadge } from "../../poker/StatusBadge";
import { useTournament } from "../context";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** An event's first tab until its seats are drawn. */
export function Flights() {
  const { t } = useLocale();
  const { game, open } = useTournament();
  return (
    <>
      <FlightList />
      {game.desk.floor.can_add_flight && (
        <Toolbar>
          <Button icon={Plus} onClick={() => open({ kind: "flights" })}>
            {t("festival.add_flight")}
          </Button>
        </Toolbar>
      )}
    </>
  );
}

export function FlightsDialog({ onClose }: { onClose: () => void }) {
  const { t } = useLocale();
  const { attempt } = useDesk();
  const { game } = useTournament();
  const { flights, can_add_flight } = game.desk.floor;
  const [typed, setTyped] = useState<string | null>(null);
  const name = typed ?? t("festival.flight_example", { letter: LETTERS[flights.length] ?? `-${flights.length + 1}` });
  const add = () => void attempt(() => commands.addFlight(game.id, name)).then((done) => done && setTyped(null));

  return (
    <Dialog wide title={t("floor.flights")} onClose={onClose} onSubmit={add}>
      {flights.length > 0 ? <FlightList /> : <Hint>{t("festival.no_flights")}</Hint>}
      {can_add_flight && (
        <>
          <Field label={t("festival.flight_name")}>
            <input data-autofocus required value={name} onChange={({ target }) => setTyped(target.value)} />
          </Field>
          <DialogActions>
            <Button type="submit" tone="primary" icon={Plus}>
              {t("festival.add_flight")}
            </Button>
          </DialogActions>
        </>
      )}
    </Dialog>
  );
}

/** A flight's name opens it, on the projectors too. */
function FlightList() {
  const { t, number, signed } = useLocale();
  const { attempt } = useDesk();
  const { game } = useTournament();
  return (
    <List
      label={t("floor.flights")}
      rows={game.desk.floor.flights}
      keyOf={({ id }) => id}
      columns={[
        {
          heading: t("festival.flight"),
          fit: "main",
          cell: ({ id, name }) => (
            <Button size="small" disabled={id === game.id} onClick={() => void attempt(() => commands.goOnTo(id))}>
              {name}
            </Button>
          ),
        },
        { heading: t("festival.state"), cell: ({ status }) => <StatusBadge status={status} /> },
        { heading: t("desk.entries"), fit: "figure", cell: ({ entries }) => number(entries) },
        { heading: t("festival.left"), fit: "figure", cell: ({ remaining }) => number(remaining) },
        {
          heading: t("festival.difference"),
          fit: "figure",
          cell: ({ difference }) => difference !== null && signed(difference),
        },
      ]}
    />
  );
}
