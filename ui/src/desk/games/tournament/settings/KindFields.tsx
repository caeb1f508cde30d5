// Further kinds of entry and add-on, each with its own name and price.

import { Plus } from "lucide-react";
import { useLocale } from "../../../../kit/locale";
import { Button } from "../../../widgets/Button";
import { MoneyField, NumberField, OnOffField } from "../../../widgets/settingFields";
import type { EditorProps } from "./editor";
import { OfferTerms } from "./OfferFields";
import { NameField, RowCards } from "./RowCards";
import styles from "./settings.module.css";
import { useSuggestion } from "./useSuggestion";

export function EntryKindFields(editor: EditorProps) {
  const { t } = useLocale();
  const { settings, onChange } = editor;
  const { entry_kinds: kinds = [], currency } = settings;
  const suggest = useSuggestion(editor);
  return (
    <>
      <RowCards
        rows={kinds}
        nameOf={({ name }) => name}
        onChange={(entry_kinds) => onChange({ ...settings, entry_kinds })}
        fieldsOf={({ name, price, fee, chips }, set) => (
          <>
            <NameField label={t("league.entry_kind")} name={name} onChange={set} />
            <MoneyField
              label={t("settings.buy_in")}
              currency={currency}
              value={price}
              onChange={(price) => set({ price })}
            />
            <MoneyField label={t("settings.fee")} currency={currency} value={fee} onChange={(fee) => set({ fee })} />
            <NumberField
              holds="amount"
              label={t("settings.starting_chips")}
              value={chips}
              onChange={(chips) => set({ chips })}
            />
          </>
        )}
      />
      <div className={styles.adders}>
        <Button
          icon={Plus}
          onClick={() =>
            suggest({ kind: "entry_kind", name: t("league.entry_kind_name", { number: kinds.length + 2 }) })
          }
        >
          {t("league.add_entry_kind")}
        </Button>
      </div>
    </>
  );
}

export function AddOnKindFields(editor: EditorProps) {
  const { t } = useLocale();
  const { settings, playing = 0, onChange } = editor;
  const { add_on_kinds: kinds = [], add_on, currency } = settings;
  const suggest = useSuggestion(editor);
  const add = (name: string, for_staff: boolean) => suggest({ kind: "add_on_kind", name, for_staff, playing });
  return (
    <>
      <RowCards
        rows={kinds}
        nameOf={({ name }) => name}
        onChange={(add_on_kinds) => onChange({ ...settings, add_on_kinds })}
        fieldsOf={(kind, set) => (
          <>
            <NameField label={t("cash.item_add_on")} name={kind.name} onChange={set} />
            <OnOffField
              label={t("league.for_staff")}
              on={kind.for_staff}
              onChange={(for_staff) => set({ for_staff })}
            />
            <OfferTerms item="add_on" offer={kind} currency={currency} isForStaff={kind.for_staff} onChange={set} />
          </>
        )}
      />
      <div className={styles.adders}>
        {!kinds.some((kind) => kind.for_staff) && (
          <Button icon={Plus} onClick={() => add(t("league.dealers_add_on"), true)}>
            {t("league.add_dealers_add_on")}
          </Button>
        )}
        {add_on && (
          <Button icon={Plus} onClick={() => add(t("league.add_on_kind_name", { number: kinds.length + 2 }), false)}>
            {t("league.add_add_on_kind")}
          </Button>
        )}
      </div>
    </>
  );
}
