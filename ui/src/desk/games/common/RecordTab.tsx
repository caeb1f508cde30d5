import type { Currency, GameId, RecordLine } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { queries } from "../../../kit/queries";
import { tellStory } from "../../../kit/wording";
import { ExportButton } from "../../output/exports/ExportButton";
import { usePagedQuery } from "../../shell/usePagedQuery";
import { Empty } from "../../widgets/Empty";
import { List } from "../../widgets/List";
import { Hint, Toolbar } from "../../widgets/Text";
import { Time } from "../../widgets/Time";

/** Everything that happened, in words, latest first. */
export function RecordTab({ game, currency }: { game: GameId; currency: Currency }) {
  const locale = useLocale();
  const { t } = locale;
  const { page, pager } = usePagedQuery((slice) => queries.record(game, slice), 100);
  if (!page) return null;
  if (page.total === 0) return <Empty title={t("record.empty")} text={t("record.empty_text")} />;

  function words({ kind, story, lasting }: RecordLine) {
    const { headline, detail } = tellStory(story, locale, currency);
    if (kind === "taken_back") return <s>{headline}</s>;
    const text = kind === "standing" ? headline : t(kind === "undo" ? "record.undid" : "record.redid", { headline });
    const more = kind === "standing" ? detail : tellStory(lasting, locale, currency).headline;
    return (
      <>
        {text}
        {more && <Hint>{more}</Hint>}
      </>
    );
  }

  return (
    <>
      <Toolbar end={<ExportButton subject={{ kind: "record", game }} />} />
      <List
        label={t("desk.tab_record")}
        rows={page.rows}
        keyOf={(line) => line.revision}
        columns={[
          { heading: t("record.time"), cell: (line) => <Time at={line.at} /> },
          { heading: t("record.what"), fit: "main", cell: words },
          ...(page.rows.some(({ device }) => device !== null)
            ? [{ heading: t("sharing.device"), cell: ({ device }: RecordLine) => device ?? t("sharing.main_desk") }]
            : []),
        ]}
      />
      {pager}
    </>
  );
}
