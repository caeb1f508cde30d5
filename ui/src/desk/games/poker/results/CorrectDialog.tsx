import { useState } from "react";
import type { Finish, Money, Person, PlaceChange, RelativePlace } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { queries } from "../../../../kit/queries";
import { useDesk } from "../../../shell/context";
import { usePreview } from "../../../shell/usePreview";
import { Button } from "../../../widgets/Button";
import { Dialog, DialogActions, Refused } from "../../../widgets/Dialog";
import { Choice } from "../../../widgets/Field";
import { List } from "../../../widgets/List";
import { Hint, Toolbar } from "../../../widgets/Text";
import { usePoker } from "../context";
import type { CandidateProps } from "../context";
import type { PokerCommand } from "../../../../kit/gameTypes";
import { PlayerPicker } from "../player/PlayerPicker";

const SLOTS = ["above", "tied", "below"] as const;
const CHANGES_SHOWN = 50;

type Kind = "give_to" | "reorder" | "insert" | "remove";

/** Corrects an earlier elimination without undoing what came after, and shows the effect first. */
export function CorrectDialog({ candidate, allowsTies, onClose }: CandidateProps & { allowsTies: boolean }) {
  const { t } = useLocale();
  const { playAndClose } = usePoker();
  const isOut = candidate.actions.includes("correct_finish");
  const hasWon = candidate.actions.includes("correct_winner");
  const [kind, setKind] = useState<Kind>(isOut || hasWon ? "give_to" : "insert");
  const [slot, setSlot] = useState<RelativePlace>("above");
  const [other, setOther] = useState<Person | null>(null);
  const player = candidate.person.id;
  const isPlaced = kind === "reorder" || kind === "insert";

  let correction: PokerCommand | null = null;
  if (kind === "remove") correction = { op: "remove_elimination", player };
  // A winner has no elimination to hand over, so they take the other player's instead.
  else if (other && hasWon) correction = { op: "reassign_elimination", player: other.id, other: player };
  else if (other && kind === "give_to") correction = { op: "reassign_elimination", player, other: other.id };
  else if (other && isPlaced) correction = { op: `${kind}_elimination`, player, position: slot, other: other.id };

  return (
    <Dialog
      title={t("desk.correct_title", { player: candidate.person.name })}
      subtitle={t("desk.correct_text")}
      onClose={onClose}
      onSubmit={() => correction && playAndClose(correction)}
    >
      {isOut && (
        <Choice
          label={t("desk.correct_what")}
          value={kind}
          options={(["give_to", "reorder", "remove"] as const).map((it) => [it, t(`desk.correct_${it}`)])}
          onChange={setKind}
        />
      )}
      {isPlaced && (
        <Choice
          label={t("desk.correct_slot")}
          value={slot}
          options={SLOTS.filter((it) => it !== "tied" || allowsTies).map((it) => [it, t(`desk.slot_${it}`)])}
          onChange={setSlot}
        />
      )}
      {kind !== "remove" && !other && (
        <PlayerPicker
          label={t(hasWon ? "desk.correct_winner" : isPlaced ? "desk.correct_beside" : "desk.correct_who")}
          offered={(it) => it.person.id !== player && (!(isPlaced || hasWon) || it.actions.includes("correct_finish"))}
          onPick={(it) => setOther(it.person)}
        />
      )}
      {kind !== "remove" && other && (
        <Toolbar
          end={
            <Button size="small" onClick={() => setOther(null)}>
              {t("desk.someone_else")}
            </Button>
          }
        >
          <strong>{other.name}</strong>
        </Toolbar>
      )}
      {correction && <Effect correction={correction} />}
    </Dialog>
  );
}

function Effect({ correction }: { correction: PokerCommand }) {
  const { t, place } = useLocale();
  const { describe } = useDesk();
  const { game, money } = usePoker();
  const slice = { offset: 0, limit: CHANGES_SHOWN };
  const { value: effect, refusal, isCurrent } = usePreview(queries.preview(game.id, correction, slice));
  // The effect of one correction must never be shown for another.
  if (!isCurrent) return null;
  if (!effect) return refusal && <Refused text={describe(refusal)} />;
  const { changes, knockouts_to_ask } = effect;
  const words = (finish: Finish | null, bounties: Money) =>
    [
      finish ? place(finish) : t("desk.still_playing"),
      finish && finish.prize > 0 && money(finish.prize),
      bounties > 0 && t("desk.bounties_won", { amount: money(bounties) }),
    ]
      .filter(Boolean)
      .join(" · ");
  const players = knockouts_to_ask.map(({ name }) => name).join(t("record.comma"));
  return (
    <>
      <List<PlaceChange>
        label={t("desk.correct_effect")}
        rows={changes.rows}
        keyOf={({ player }) => player.id}
        columns={[
          { heading: t("desk.player"), fit: "main", cell: ({ player }) => player.name },
          { heading: t("desk.now"), cell: (it) => words(it.before, it.bounties_before) },
          { heading: t("desk.corrected"), cell: (it) => <strong>{words(it.after, it.bounties_after)}</strong> },
        ]}
      />
      {changes.total > CHANGES_SHOWN && <Hint>{t("desk.and_more", { count: changes.total - CHANGES_SHOWN })}</Hint>}
      {players && <p>{t("desk.knockouts_to_ask", { players })}</p>}
      <DialogActions>
        <Button autoFocus type="submit" tone="primary">
          {t("desk.apply_correction")}
        </Button>
      </DialogActions>
    </>
  );
}
