import { ClipboardList } from "lucide-react";
import { useCallback } from "react";
import { commands } from "../../../bindings";
import type { Slice } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { ImportButton } from "../../club/imports/ImportButton";
import { Button } from "../../widgets/Button";
import { Empty } from "../../widgets/Empty";
import { usePaged } from "../../widgets/List";
import { Hint, Toolbar } from "../../widgets/Text";
import { useGame } from "../poker/context";
import styles from "./tables/tables.module.css";

/** Who has registered, before there are tables to show. */
export function Entrants() {
  const { t } = useLocale();
  const { game, open, openPlayer } = useGame();
  const fetch = useCallback((slice: Slice) => commands.entrants(game.id, "latest_first", slice), [game.id]);
  const { page, pager } = usePaged(fetch, 120);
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
