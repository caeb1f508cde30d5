import { BookmarkPlus } from "lucide-react";
import { useState } from "react";
import { commands } from "../../../../bindings";
import type { Currency, NightLine } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { describeFailure } from "../../../../kit/wording";
import { useDesk } from "../../../shell/context";
import { IconButton } from "../../../widgets/Button";
import { List } from "../../../widgets/List";
import { Hint } from "../../../widgets/Text";
import styles from "../imports.module.css";

export function NightList({ nights, currency }: { nights: NightLine[]; currency: Currency }) {
  const locale = useLocale();
  const { t, number, money, dateAndTime } = locale;
  const { attempt } = useDesk();
  // Said in the row, since a notice would be behind the dialog.
  const [kept, setKept] = useState<Record<number, string>>({});

  async function keep(file: number) {
    const { name, outcome } = await commands.keepSaveAsTemplate(file);
    setKept((kept) => ({ ...kept, [file]: t(`backups.template_${outcome}`, { name }) }));
  }

  const about = ({ name, file, fate, template }: NightLine) => (
    <div className={styles.night}>
      <b>{name || file}</b>
      {name && <Hint>{file}</Hint>}
      {fate.kind === "refused" && (
        <p className={styles.why}>{describeFailure({ failure: fate.failure, player_name: null }, locale, currency)}</p>
      )}
      {template !== null && kept[template] && <p role="status">{kept[template]}</p>}
    </div>
  );

  return (
    <List
      label={t("past_nights.tab_nights")}
      rows={nights}
      keyOf={(_, index) => index}
      columns={[
        { heading: t("seasons.game"), fit: "main", cell: about },
        { heading: t("seasons.date"), cell: ({ started_at }) => started_at !== null && dateAndTime(started_at) },
        { heading: t("seasons.players"), fit: "figure", cell: ({ players }) => players > 0 && number(players) },
        { heading: t("past_nights.winner"), cell: ({ winner }) => <div className={styles.cell}>{winner}</div> },
        { heading: t("cash.prizes"), fit: "figure", cell: ({ prizes }) => prizes > 0 && money(prizes, currency) },
        {
          heading: t("past_nights.status"),
          cell: ({ fate }) => (
            <span className={fate.kind === "new" ? undefined : styles.unused}>{t(`past_nights.${fate.kind}`)}</span>
          ),
        },
        {
          heading: "",
          cell: ({ template, name, file }) =>
            template !== null && (
              <IconButton
                size="small"
                icon={BookmarkPlus}
                label={t("past_nights.as_template_of", { name: name || file })}
                onClick={() => void attempt(() => keep(template))}
              />
            ),
        },
      ]}
    />
  );
}
