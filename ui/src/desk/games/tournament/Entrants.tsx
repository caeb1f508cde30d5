import { ClipboardList } from "lucide-react";
import { useLocale } from "../../../kit/locale";
import { queries } from "../../../kit/queries";
import { ImportButton } from "../../club/imports/ImportButton";
import { usePagedQuery } from "../../shell/usePagedQuery";
import { Button } from "../../widgets/Button";
import { Empty } from "../../widgets/Empty";
import { Hint, Toolbar } from "../../widgets/Text";
import { useTournament } from "./context";
import styles from "./Entrants.module.css";

/** Who has registered, before there are tables to show. */
export function Entrants() {
  const { t } = useLocale();
  const { game, open, openPlayer } = useTournament();
  const { page, pager } = usePagedQuery((slice) => queries.entrants(game.id, "latest_first", slice), 120);
  const paste = (
    <>
      <ImportButton />{" "}
      <Button icon={ClipboardList} onClick={() => open({ kind: "list", text: "" })}>
        {t("desk.paste_list")}
      </Button>
    </>
  );
  if (!page) return null;
  if (page.total === 0) {
    return (
      <Empty title={t("desk.nobody_yet")} text={t("desk.nobody_yet_text")}>
        <Toolbar>{paste}</Toolbar>
      </Empty>
    );
  }
  return (
    <>
      <Toolbar end={paste}>
        <Hint>{t("desk.entrants_hint", { count: page.total })}</Hint>
      </Toolbar>
      <ul className={styles.entrants}>
        {page.rows.map(({ person }) => (
          <li key={person.id}>
            <button type="button" onClick={() => openPlayer(person.id)}>
              {person.name}
            </button>
          </li>
        ))}
      </ul>
      {pager}
    </>
  );
}
