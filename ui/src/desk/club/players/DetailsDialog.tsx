import { useState } from "react";
import { commands } from "../../../bindings";
import type { Member, PlayerDetails } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { useDesk } from "../../shell/context";
import { Dialog, DialogActions } from "../../widgets/Dialog";
import { DoneButton } from "../../widgets/DoneButton";
import { Field } from "../../widgets/Field";

const BLANK: PlayerDetails = { name: "", reading: "", affiliation: "", note: "", tags: [] };
const COMMAS = /[,、，]/;

type Named = Pick<Member, "person" | "details">;

/** With no `member`, it adds one. A corrected name shows everywhere, in past results too. */
export function DetailsDialog({ member, onClose }: { member: Named | null; onClose: () => void }) {
  const { t } = useLocale();
  const { attempt } = useDesk();
  const [details, setDetails] = useState(member?.details ?? BLANK);
  const [tags, setTags] = useState(details.tags.join(t("record.comma")));

  async function store() {
    // A tag that came from a script may hold a comma, and stays whole unless the tags are retyped.
    const typed = tags === details.tags.join(t("record.comma")) ? details : { ...details, tags: tags.split(COMMAS) };
    await (member ? commands.editPlayer(member.person.id, typed) : commands.addPlayer(typed));
    onClose();
  }

  return (
    <Dialog
      title={t(member ? "desk.edit_player" : "desk.add_player")}
      onClose={onClose}
      onSubmit={() => void attempt(store)}
    >
      {(["name", "reading", "affiliation", "note"] as const).map((field) => (
        <Field key={field} label={t(`desk.${field}`)} hint={field === "reading" ? t("desk.reading_hint") : undefined}>
          <input
            data-autofocus
            autoComplete="off"
            value={details[field]}
            onChange={(event) => setDetails({ ...details, [field]: event.target.value })}
          />
        </Field>
      ))}
      <Field label={t("desk.tags")} hint={t("desk.tags_hint")}>
        <input autoComplete="off" value={tags} onChange={(event) => setTags(event.target.value)} />
      </Field>
      <DialogActions>
        <DoneButton />
      </DialogActions>
    </Dialog>
  );
}
