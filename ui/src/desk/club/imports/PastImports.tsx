import type { PastImport } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { queries } from "../../../kit/queries";
import { usePagedQuery } from "../../shell/usePagedQuery";
import { Button } from "../../widgets/Button";
import { List } from "../../widgets/List";
import { Hint } from "../../widgets/Text";
import { useTakeBack } from "./useTakeBack";

export function PastImports({ onTakenBack }: { onTakenBack: () => void }) {
  const { t, dateAndTime } = useLocale();
  const { page, pager } = usePagedQuery(queries.imports, 3);
  const takeBack = useTakeBack();
  if (!page?.total) return null;
  const nameOf = ({ file }: PastImport) => file ?? t("imports.pasted_list");
  const facts = ({ at, added, game_name }: PastImport) =>
    [dateAndTime(at), t("imports.count_new", { count: added }), game_name].filter(Boolean).join(" · ");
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
                onClick={() => void takeBack(past.id).then((done) => done && onTakenBack())}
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
