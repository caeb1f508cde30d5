import { ImagePlus, Trash2 } from "lucide-react";
import { commands } from "../../../bindings";
import type { Career, Member, MergedRecord } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { useDesk } from "../../shell/context";
import { OnMainDesk } from "../../shell/OnMainDesk";
import { useConfirm } from "../../shell/useConfirm";
import { Button, IconButton } from "../../widgets/Button";
import { Badge, Hint } from "../../widgets/Text";
import styles from "./players.module.css";
import { Portrait } from "./Portrait";

const PICTURE_FILES = ["png", "jpg", "jpeg", "webp"];

/** A player's picture and details. */
export function DetailsSidebar({ career: { member, merged } }: { career: Career }) {
  const { t } = useLocale();
  const { name, reading, affiliation, note, tags } = member.details;
  const isErased = member.presence === "erased";
  return (
    <aside className={styles.profile}>
      <Portrait large picture={member.picture} />
      <OnMainDesk>{!isErased && <PictureButtons member={member} />}</OnMainDesk>
      <hgroup>
        {reading && <Hint>{reading}</Hint>}
        <h2>{name}</h2>
        {affiliation && <p>{affiliation}</p>}
      </hgroup>
      {tags.length > 0 && <Tags tags={tags} />}
      {note && <p className={styles.note}>{note}</p>}
      {isErased && <Hint>{t("players.erased_text")}</Hint>}
      {!isErased && merged.length > 0 && <MergedRecords records={merged} />}
    </aside>
  );
}

export function Tags({ tags }: { tags: string[] }) {
  return (
    <span className={styles.tags}>
      {tags.map((tag) => (
        <Badge key={tag}>{tag}</Badge>
      ))}
    </span>
  );
}

function PictureButtons({ member: { person, picture } }: { member: Member }) {
  const { t } = useLocale();
  const { attempt } = useDesk();
  const confirm = useConfirm();

  async function choose() {
    const file = await commands.chooseFile(PICTURE_FILES);
    if (file !== null) await commands.setPlayerPicture(person.id, file);
  }
  async function remove() {
    const title = t("players.remove_picture_title", { name: person.name });
    if (await confirm(title, t("players.remove_picture_text"), t("players.remove_picture"))) {
      await commands.setPlayerPicture(person.id, null);
    }
  }

  return (
    <div className={styles.pictureButtons}>
      <Button tone="quiet" size="small" icon={ImagePlus} onClick={() => void attempt(choose)}>
        {t(picture === null ? "players.add_picture" : "players.change_picture")}
      </Button>
      {picture !== null && (
        <IconButton
          size="small"
          icon={Trash2}
          label={t("players.remove_picture")}
          onClick={() => void attempt(remove)}
        />
      )}
    </div>
  );
}

function MergedRecords({ records }: { records: MergedRecord[] }) {
  const { t } = useLocale();
  const { attempt, notify } = useDesk();
  async function separate({ id, details: { name } }: MergedRecord) {
    await commands.separatePlayer(id);
    notify({ tone: "done", text: t("players.was_separated", { name }) });
  }
  return (
    <section className={styles.merged}>
      <Hint>{t("players.merged_records")}</Hint>
      {records.map((record) => (
        <div key={record.id}>
          <span>{record.details.name}</span>
          <Button
            tone="quiet"
            size="small"
            aria-label={t("players.separate_name", { name: record.details.name })}
            onClick={() => void attempt(() => separate(record))}
          >
            {t("players.separate")}
          </Button>
        </div>
      ))}
    </section>
  );
}
