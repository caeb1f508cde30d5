import { UserPlus } from "lucide-react";
import { useState } from "react";
import type { Person } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { queries } from "../../../kit/queries";
import { ExportButton } from "../../output/exports/ExportButton";
import { Screen, Sheet } from "../../shell/Screen";
import { usePagedQuery } from "../../shell/usePagedQuery";
import { Button } from "../../widgets/Button";
import { Empty } from "../../widgets/Empty";
import { List, RowButton } from "../../widgets/List";
import { Tabs } from "../../widgets/Tabs";
import { Badge } from "../../widgets/Text";
import { ImportButton } from "../imports/ImportButton";
import { DetailsDialog } from "./DetailsDialog";
import { PlayerPage } from "./PlayerPage";
import styles from "./players.module.css";
import { Portrait } from "./Portrait";
import { Tags } from "./DetailsSidebar";

const SHELVES = ["active", "archived"] as const;

/** The club's list. */
export function Players({ onLeave }: { onLeave: () => void }) {
  const { t, number } = useLocale();
  const [query, setQuery] = useState("");
  const [shelf, setShelf] = useState<(typeof SHELVES)[number]>("active");
  const [isAdding, setAdding] = useState(false);
  const [opened, open] = useState<Person | null>(null);
  const search = shelf === "active" ? queries.members : queries.archivedMembers;
  const { page, pager } = usePagedQuery((slice) => search(query, slice), 100);
  if (opened) return <PlayerPage person={opened} onLeave={() => open(null)} />;
  const add = (
    <Button tone="primary" icon={UserPlus} onClick={() => setAdding(true)}>
      {t("desk.add_player")}
    </Button>
  );
  return (
    <Screen
      title={t("desk.players")}
      badge={page && <Badge>{number(page.total)}</Badge>}
      tools={
        <>
          <ExportButton
            tone="quiet"
            subject={{ kind: "players_found", search: { query, is_archive: shelf === "archived" } }}
          />
          <ImportButton />
          {add}
        </>
      }
      onLeave={onLeave}
    >
      <Sheet>
        <div className={styles.finder}>
          <input
            autoFocus
            data-free-when-empty
            aria-label={t("desk.search")}
            placeholder={t("players.search")}
            value={query}
            onChange={(event) => setQuery(event.target.value)}
          />
          <Tabs value={shelf} options={SHELVES.map((it) => [it, t(`players.${it}`)])} onChange={setShelf} />
        </div>
        {page?.total === 0 && <Nobody isSearch={query !== ""} isArchive={shelf === "archived"} />}
        {page && page.total > 0 && (
          <List
            label={t("desk.players")}
            rows={page.rows}
            keyOf={({ person }) => person.id}
            columns={[
              {
                heading: t("desk.name"),
                fit: "main",
                cell: ({ person, picture }) => (
                  <span className={styles.named}>
                    <Portrait picture={picture} />
                    <RowButton onClick={() => open(person)}>{person.name}</RowButton>
                  </span>
                ),
              },
              { heading: t("desk.reading"), cell: ({ details }) => details.reading },
              { heading: t("desk.affiliation"), cell: ({ details }) => details.affiliation },
              { heading: t("desk.tags"), cell: ({ details }) => <Tags tags={details.tags} /> },
            ]}
          />
        )}
        {pager}
      </Sheet>
      {isAdding && <DetailsDialog member={null} onClose={() => setAdding(false)} />}
    </Screen>
  );
}

function Nobody({ isSearch, isArchive }: { isSearch: boolean; isArchive: boolean }) {
  const { t } = useLocale();
  if (isArchive)
    return <Empty title={t(isSearch ? "desk.no_match" : "players.no_archive")} text={t("players.no_archive_text")} />;
  if (isSearch) return <Empty title={t("desk.no_match")} text={t("players.no_match_text")} />;
  return <Empty title={t("desk.no_players")} text={t("desk.no_players_text")} />;
}
