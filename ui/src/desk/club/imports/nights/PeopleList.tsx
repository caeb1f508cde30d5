import { useState } from "react";
import type { MatchedPerson, PersonChoice } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { MemberPicker } from "../../../shell/MemberPicker";
import { Dialog } from "../../../widgets/Dialog";
import { List } from "../../../widgets/List";
import styles from "../imports.module.css";

/** Each name in the files, and which of the club's players it becomes. */
export function PeopleList({
  people,
  onChoose,
}: {
  people: MatchedPerson[];
  onChoose: (key: string, choice: PersonChoice) => void;
}) {
  const { t, number } = useLocale();
  const [sought, setSought] = useState<MatchedPerson | null>(null);

  function fateOf(person: MatchedPerson) {
    const { key, name, fate, namesakes } = person;
    const members = new Map(
      [...namesakes, ...(fate.kind === "member" ? [fate.person] : [])].map((it) => [it.id, it.name]),
    );
    function choose(value: string) {
      if (value === "someone_else") setSought(person);
      else onChoose(key, value === "new" ? { kind: "new" } : { kind: "member", player: Number(value) });
    }
    return (
      <select
        aria-label={t("past_nights.is", { name })}
        className={styles.fate}
        data-fate={fate.kind}
        value={fate.kind === "member" ? fate.person.id : fate.kind}
        onChange={({ target }) => choose(target.value)}
      >
        {(fate.kind === "unsure" || fate.kind === "same_as_namesake") && (
          <option value={fate.kind}>{t(`past_nights.${fate.kind}`)}</option>
        )}
        <option value="new">{t("past_nights.new_player")}</option>
        {[...members].map(([id, name]) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
        <option value="someone_else">{t("past_nights.someone_else")}</option>
      </select>
    );
  }

  return (
    <>
      <List
        label={t("past_nights.tab_people")}
        rows={people}
        keyOf={({ key }) => key}
        columns={[
          { heading: t("past_nights.in_files"), fit: "main", cell: ({ name }) => <b>{name}</b> },
          { heading: t("past_nights.nights"), fit: "figure", cell: ({ nights }) => number(nights) },
          { heading: t("past_nights.in_club"), cell: fateOf },
        ]}
      />
      {sought && (
        <Dialog title={t("past_nights.who_is", { name: sought.name })} onClose={() => setSought(null)}>
          <MemberPicker
            onPick={({ id }) => {
              onChoose(sought.key, { kind: "member", player: id });
              setSought(null);
            }}
          />
        </Dialog>
      )}
    </>
  );
}
