import type { PastImport } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { queries } from "../../../kit/queries";
import { useConfirm } from "../../shell/useConfirm";
import { usePagedQuery } from "../../shell/usePagedQuery";
import { Button } from "../../widgets/Button";
import { List } from "../../widgets/List";
import { Hint } from "../../widgets/Text";
import { useTakeBack } from "./useTakeBack";

export function PastImports({ onTakenBack }: { onTakenBack: () => void }) {
  const { t, dateAndTime } = useLocale();
  const { page, pager } = usePagedQuery(queries.imports, 3);
  const [takeBack, confirm] = [useTakeBack(), useConfirm()];
  if (!page?.total) return null;
  const nameOf = ({ file }: PastImport) => file ?? t("imports.pasted_list");
  async function onTakeBack(past: PastImport) {
    const text = t("past_nights.take_back_text", { count: past.nights });
    const isMeant =
      past.nights === 0 ||
      (await confirm(t("imports.take_back_named", { name: nameOf(past) }), text, t("imports.take_back")));
    if (isMeant && (await takeBack(past.id))) onTakenBack();
  }
  const facts = ({ at, added, nights, game_name }: PastImport) =>
    [
      dateAndTime(at),
      nights > 0 && t("past_nights.summary_nights", { count: nights }),
      t("imports.count_new", { count: added }),
      game_name,
    ]
      .filter(Boolean)
      .join(" · ");
  return (
    <>
      <List
        label={t("imports.earlier")}
        rows={page.rows}
        keyOf={({ id }) => id}
        columns={[
          {
            heading: t("imports.earlier"),
            fit: "main",
            cell: (past) => (
              <>
                <b>{nameOf(past)}</b>
                <Hint>{facts(past)}</Hint>
              </>
            ),
          },
          {
            heading: "",
            cell: (past) => (
              <Button
                size="small"
                aria-label={t("imports.take_back_named", { name: nameOf(past) })}
                onClick={() => void onTakeBack(past)}
              >
                {t("imports.take_back")}
              </Button>
            ),
          },
        ]}
      />
      {pager}
    </>
  );
}
