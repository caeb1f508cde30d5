import type { SeasonId } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { queries } from "../../../../kit/queries";
import { useClubQuery } from "../../../shell/useClubQuery";
import { Select } from "../../../widgets/Field";

interface Props {
  label: string;
  /** What it is called when no season is chosen. */
  none: string;
  season: SeasonId | null;
  onChange: (season: SeasonId | null) => void;
}

/** A club with no season does not see it. */
export function PotSelect({ label, none, season, onChange }: Props) {
  const { t } = useLocale();
  const seasons = useClubQuery(queries.seasons());
  if (!seasons?.length) return null;
  const pots = seasons.map(({ id, settings: { name } }) => [String(id), t("league.pot_of", { name })] as const);
  return (
    <Select
      wide
      label={label}
      value={String(season ?? "")}
      options={[["", none], ...pots]}
      onChange={(id) => onChange(id ? Number(id) : null)}
    />
  );
}
