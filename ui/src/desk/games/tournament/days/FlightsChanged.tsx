import type { FieldChange } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Button } from "../../../widgets/Button";
import { useCorrectedField } from "../../common/correctedField";
import { Item } from "../../poker/needs/Item";
import { useTournament } from "../context";

/** What a correction in a flight means for this day. */
export function FlightsChanged({ change }: { change: FieldChange }) {
  const { t } = useLocale();
  const { open } = useTournament();
  if (change.kind === "changed") return <Changed change={change} />;
  return (
    <Item text={t("festival.flight_reopened", { name: change.round })}>
      <Button size="small" onClick={() => open({ kind: "flights" })}>
        {t("floor.flights")}
      </Button>
    </Item>
  );
}

function Changed({ change }: { change: Extract<FieldChange, { kind: "changed" }> }) {
  const { t } = useLocale();
  const { reviewFlights } = useTournament();
  return (
    <Item text={`${t("festival.flight_corrected")} ${useCorrectedField(change)}`}>
      {!change.cannot_follow && (
        <Button size="small" tone="primary" onClick={() => void reviewFlights(true)}>
          {t("festival.take_again")}
        </Button>
      )}
      <Button size="small" onClick={() => void reviewFlights(false)}>
        {t("festival.leave_as_is")}
      </Button>
    </Item>
  );
}
