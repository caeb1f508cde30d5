import { Check } from "lucide-react";
import { useState } from "react";
import { commands } from "../../../bindings";
import type { Member, PlayerId } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { defineQuery } from "../../../kit/queries";
import { useDesk } from "../../shell/context";
import { useClubQuery } from "../../shell/useClubQuery";
import { Button } from "../../widgets/Button";
import { Dialog, DialogActions } from "../../widgets/Dialog";
import { Field } from "../../widgets/Field";
import { Badge, Hint } from "../../widgets/Text";
import styles from "./players.module.css";
import { Portrait } from "./Portrait";

const OFFERED = 5;

const otherMembers = defineQuery("otherMembers", async (sought: string, except: PlayerId) => {
  const slice = { offset: 0, limit: OFFERED + 1 };
  const pages = await Promise.all([commands.members(sought, slice), commands.archivedMembers(sought, slice)]);
  return pages.flatMap(({ rows }) => rows).filter(({ person }) => person.id !== except);
});

/** First the other record is found, and then the name to keep is chosen. */
export function MergeDialog({ member, onClose }: { member: Member; onClose: () => void }) {
  const { t } = useLocale();
  const { attempt, notify } = useDesk();
  const [other, setOther] = useState<Member | null>(null);
  const [keepsOther, setKeepsOther] = useState(false);

  async function merge(other: Member) {
    const [duplicate, kept] = keepsOther ? [member.person, other.person] : [other.person, member.person];
    await commands.mergePlayers(duplicate.id, kept.id);
    onClose();
    notify({ tone: "done", text: t("players.was_merged", { duplicate: duplicate.name, kept: kept.name }) });
  }

  return (
    <Dialog title={t("players.merge_title")} onClose={onClose}>
      {other ? (
        <>
          <div role="group" aria-label={t("players.merge_keep")} className={styles.records}>
            <h3>{t("players.merge_keep")}</h3>
            <RecordButton autoFocus member={member} pressed={!keepsOther} onClick={() => setKeepsOther(false)} />
            <RecordButton member={other} pressed={keepsOther} onClick={() => setKeepsOther(true)} />
          </div>
          <Hint>{t("players.merge_text")}</Hint>
          <DialogActions>
            <Button onClick={() => setOther(null)}>{t("desk.go_back")}</Button>
            <Button tone="primary" onClick={() => void attempt(() => merge(other))}>
              {t("players.merge_action")}
            </Button>
          </DialogActions>
        </>
      ) : (
        <FindOther member={member} onChoose={setOther} />
      )}
    </Dialog>
  );
}

function FindOther({ member: { person, details }, onChoose }: { member: Member; onChoose: (other: Member) => void }) {
  const { t } = useLocale();
  const [query, setQuery] = useState("");
  // Until something is typed, namesakes are the likeliest.
  const others = useClubQuery(otherMembers(query || details.name, person.id));
  return (
    <>
      <Field label={t("players.merge_find", { name: person.name })}>
        <input
          data-autofocus
          autoComplete="off"
          placeholder={t("players.search")}
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
      </Field>
      <div className={styles.records}>
        {others?.slice(0, OFFERED).map((other) => (
          <RecordButton key={other.person.id} member={other} onClick={() => onChoose(other)} />
        ))}
        {query && others?.length === 0 && <Hint>{t("desk.no_match")}</Hint>}
      </div>
    </>
  );
}

interface RecordProps {
  member: Member;
  pressed?: boolean;
  autoFocus?: boolean;
  onClick: () => void;
}

function RecordButton({ member: { person, details, picture, presence }, pressed, ...rest }: RecordProps) {
  const { t } = useLocale();
  return (
    <button type="button" aria-pressed={pressed} {...rest}>
      <Portrait picture={picture} />
      <span>
        <b>{person.name}</b>
        <small>{[details.reading, details.affiliation].filter(Boolean).join(" · ")}</small>
      </span>
      {presence === "archived" && <Badge>{t("players.archived")}</Badge>}
      {pressed && <Check />}
    </button>
  );
}
