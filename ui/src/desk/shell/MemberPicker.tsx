import { useState } from "react";
import type { Person } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { queries } from "../../kit/queries";
import { Field } from "../widgets/Field";
import { List, RowButton } from "../widgets/List";
import { Hint } from "../widgets/Text";
import { isConverting } from "./keys/doublePress";
import { useClubQuery } from "./useClubQuery";

const OFFERED = { offset: 0, limit: 5 };

/** Finds one of the club's players from inside a dialog. Enter takes the first. */
export function MemberPicker({ onPick }: { onPick: (person: Person) => void }) {
  const { t } = useLocale();
  const [sought, setSought] = useState("");
  const search = queries.members(sought, OFFERED);
  const found = useClubQuery(search)?.rows;
  return (
    <>
      <Field label={t("league.find_player")}>
        <input
          data-autofocus
          autoComplete="off"
          spellCheck={false}
          value={sought}
          onChange={({ target }) => setSought(target.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || isConverting(event.nativeEvent)) return;
            event.preventDefault();
            // Asked afresh, since a fast typist's Enter can outrun the list.
            if (sought.trim()) void search.queryFn().then(({ rows: [first] }) => first && onPick(first.person));
          }}
        />
      </Field>
      {found?.length === 0 ? (
        <Hint>{t("desk.no_match")}</Hint>
      ) : (
        <List
          label={t("desk.players")}
          rows={found ?? []}
          keyOf={({ person }) => person.id}
          columns={[
            {
              heading: t("desk.player"),
              fit: "main",
              cell: ({ person }) => <RowButton onClick={() => onPick(person)}>{person.name}</RowButton>,
            },
          ]}
        />
      )}
    </>
  );
}
