import { History, UserPlus } from "lucide-react";
import { useCallback, useState } from "react";
import { commands } from "../../bindings";
import type { Member, Person, Slice } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { ExportButton } from "../exports/ExportButton";
import { Screen, Sheet } from "../shell/Screen";
import { Button, IconButton } from "../widgets/Button";
import { Empty } from "../widgets/Empty";
import { List, RowButton, usePaged } from "../widgets/List";
import { Badge } from "../widgets/Text";
import { DetailsDialog } from "./DetailsDialog";
import styles from "./players.module.css";
import { QuizHistoryDialog } from "./QuizHistoryDialog";

/** The club's list. */
export function Players({ onLeave }: { onLeave: () => void }) {
  const { t, number } = useLocale();
  const [query, setQuery] = useState("");
  const [editing, setEditing] = useState<Member | "new" | null>(null);
  const [historyOf, setHistoryOf] = useState<Person | null>(null);
  const fetch = useCallback((slice: Slice) => commands.members(query, slice), [query]);
  const { page, pager } = usePaged(fetch, 100);
  const add = (
    <Button tone="primary" icon={UserPlus} onClick={() => setEditing("new")}>
      {t("desk.add_player")}
    </Button>
  );
  const tools = (
    <>
      <ExportButton tone="quiet" subject={{ kind: "players" }} />
      {add}
    </>
  );
  return (
    <Screen
      title={t("desk.players")}
      badge={page && <Badge>{number(page.total)}</Badge>}
      tools={tools}
      onLeave={onLeave}
    >
      <Sheet>
        <input
          autoFocus
          aria-label={t("desk.search")}
          placeholder={t("desk.search_over")}
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
        {page?.total === 0 && (
          <Empty title={t(query ? "desk.no_match" : "desk.no_players")} text={t("desk.no_players_text")} />
        )}
        {page && page.total > 0 && (
          <List
            label={t("desk.players")}
            rows={page.rows}
            keyOf={({ person }) => person.id}
            columns={[
              {
                heading: t("desk.name"),
                fit: "main",
                cell: (member) => <RowButton onClick={() => setEditing(member)}>{member.person.name}</RowButton>,
              },
              { heading: t("desk.reading"), cell: ({ details }) => details.reading },
              { heading: t("desk.affiliation"), cell: ({ details }) => details.affiliation },
              {
                heading: t("desk.tags"),
                cell: ({ details }) => (
                  <span className={styles.tags}>
                    {details.tags.map((tag) => (
                      <Badge key={tag}>{tag}</Badge>
                    ))}
                  </span>
                ),
              },
              {
                heading: t("contest.history"),
                fit: "figure",
                cell: ({ person }) => (
                  <IconButton
                    size="small"
                    icon={History}
                    label={t("contest.history_of", { name: person.name })}
                    onClick={() => setHistoryOf(person)}
                  />
                ),
              },
            ]}
          />
        )}
        {pager}
      </Sheet>
      {editing && <DetailsDialog member={editing === "new" ? null : editing} onClose={() => setEditing(null)} />}
      {historyOf && <QuizHistoryDialog person={historyOf} onClose={() => setHistoryOf(null)} />}
    </Screen>
  );
}
