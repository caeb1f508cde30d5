import { useId } from "react";
import type { DealMethod, DealRow, DealView } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Button } from "../../../widgets/Button";
import { Dialog } from "../../../widgets/Dialog";
import { Choice, Field } from "../../../widgets/Field";
import { NumberInput } from "../../../widgets/NumberInput";
import { Hint } from "../../../widgets/Text";
import { useTournament } from "../context";
import styles from "./deal.module.css";
import { Notes } from "./Notes";
import { OfferTable } from "./OfferTable";
import { useTerms } from "./useTerms";

const PRIZES_NAMED = 5;

interface Props {
  proposal: DealView;
  /** The terms of the last proposal, in case it was closed or accepted by mistake. */
  lastRows: DealRow[];
  onLeave: (rows: DealRow[]) => void;
}

export function DealDialog({ proposal, lastRows, onLeave }: Props) {
  const { t, ordinal } = useLocale();
  const { game, room, money, play } = useTournament();
  const { terms, failure, change, changeRow, drop } = useTerms(game.id, proposal);
  const notesId = useId();
  const isBlank = terms.players.every(({ stack, amount }) => stack === null && amount === null);
  const last = new Map(lastRows.map((row) => [row.player, row]));
  const canRestore = isBlank && last.size === terms.players.length && terms.players.every((it) => last.has(it.player));

  function close() {
    if (!isBlank) onLeave(terms.players);
    drop();
  }

  function accept(method: DealMethod) {
    if (!isBlank) onLeave(terms.players);
    void play({ op: "accept_deal", method, ...terms });
  }

  const prizes = proposal.prizes.map((prize, index) =>
    index < PRIZES_NAMED ? t("deal.prize", { place: ordinal(index + 1), amount: money(prize) }) : "…",
  );
  const subtitle = [t("deal.to_share", { amount: money(proposal.to_share) }), ...prizes.slice(0, PRIZES_NAMED + 1)];

  return (
    <Dialog wide title={t("deal.title")} subtitle={subtitle.join(" · ")} onClose={close}>
      <OfferTable
        proposal={proposal}
        rows={terms.players}
        isStale={failure !== null}
        notesId={notesId}
        onChange={changeRow}
        onAccept={accept}
      >
        {canRestore && (
          <Button
            size="small"
            onClick={() => change({ players: terms.players.map((it) => last.get(it.player) ?? it) })}
          >
            {t("deal.last_stacks")}
          </Button>
        )}
      </OfferTable>
      <div className={styles.terms}>
        <Field label={t("deal.left_to_play")}>
          <NumberInput
            currency={room.currency}
            placeholder="0"
            value={terms.left_to_play || null}
            onChange={(left_to_play) => change({ left_to_play })}
            onClear={() => change({ left_to_play: 0 })}
          />
        </Field>
        <div>
          <Choice
            label={t("deal.then")}
            value={proposal.plays_on ? "play_on" : "end"}
            options={[
              ["end", t("deal.end")],
              ["play_on", t("deal.play_on")],
            ]}
            onChange={(then) => change(then === "end" ? { play_on: false, left_to_play: 0 } : { play_on: true })}
          />
          <Hint>{t(proposal.plays_on ? "deal.play_on_hint" : "deal.end_hint")}</Hint>
        </div>
        <Notes id={notesId} proposal={proposal} failure={failure} />
      </div>
    </Dialog>
  );
}
