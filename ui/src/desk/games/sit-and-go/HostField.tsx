import type { PlayerId } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { queries } from "../../../kit/queries";
import { useClubQuery } from "../../shell/useClubQuery";
import { Button } from "../../widgets/Button";
import { Field } from "../../widgets/Field";

/** With no `id`, the name is looked up as one line of a pasted list is. */
export interface Host {
  name: string;
  id: PlayerId | null;
}

const SUGGESTED = { offset: 0, limit: 3 };

export function HostField({ host: { name, id }, onChange }: { host: Host; onChange: (host: Host) => void }) {
  const { t } = useLocale();
  const regulars = useClubQuery(id === null && name.trim() ? queries.members(name, SUGGESTED) : null)?.rows;
  return (
    <div>
      <Field label={t("settings.host")} hint={regulars?.length ? undefined : t("settings.host_hint")}>
        <input
          autoFocus
          autoComplete="off"
          value={name}
          onChange={(event) => onChange({ name: event.target.value, id: null })}
        />
      </Field>
      {regulars?.map(({ person }) => (
        <Button key={person.id} tone="quiet" size="small" onClick={() => onChange(person)}>
          {person.name}
        </Button>
      ))}
    </div>
  );
}
