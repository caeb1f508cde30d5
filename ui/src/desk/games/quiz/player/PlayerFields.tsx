import type { Tile } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Button } from "../../../widgets/Button";
import { Field, Fields, Select } from "../../../widgets/Field";
import { NumberInput } from "../../../widgets/NumberInput";
import { useContest } from "../contest/useContest";
import { useRound } from "../context";
import styles from "../Round.module.css";
import type { Changes } from "./changes";

interface Props {
  tile: Tile;
  changes: Changes;
  onChange: (change: Changes) => void;
}

const STATES = ["playing", "win", "lose"] as const;
const HELD_BACK = ["sits_out", "is_locked", "is_out"];

/** The player's score and state, changed by hand. */
export function ByHandFields({ tile, changes, onChange }: Props) {
  const { t } = useLocale();
  const { score } = useRound();
  const isHeldBack = tile.state === "playing" && HELD_BACK.includes(tile.cannot_answer?.kind ?? "");
  return (
    <fieldset className={styles.byHand}>
      <legend>{t("quiz.by_hand_title")}</legend>
      {(["points", "crosses"] as const).map((what) => (
        <Field key={what} label={t(`quiz.add_${what}`)}>
          <NumberInput
            signed
            placeholder="±0"
            value={changes[what] || null}
            onChange={(change) => onChange({ [what]: change })}
            onClear={() => onChange({ [what]: 0 })}
          />
        </Field>
      ))}
      <Select
        label={t("quiz.state")}
        value={changes.state ?? tile.state}
        options={STATES.map((state) => [state, t(`quiz.state_${state}`)])}
        onChange={(state) => onChange({ state })}
      />
      {isHeldBack && (
        <Button size="small" onClick={() => void score({ op: "declare", player: tile.person.id, state: "playing" })}>
          {t("quiz.free")}
        </Button>
      )}
    </fieldset>
  );
}

/** Where the player sits and what they start with, each shown only where it applies. */
export function SeatFields(props: Props) {
  const { t } = useLocale();
  const { round, board } = useRound();
  const { tile, changes, onChange } = props;
  const { max_head_start, max_starting_crosses } = round.desk;
  const figure = (
    what: "seat" | "head_start" | "starting_crosses" | "chosen" | "rank",
    label: string,
    max?: number,
  ) => (
    <Field label={label} hint={max === undefined ? undefined : t("quiz.at_most", { max })}>
      <NumberInput
        data-autofocus={(what === "chosen" && tile.chosen === null) || undefined}
        value={changes[what] ?? tile[what]}
        onChange={(value) => onChange({ [what]: value })}
      />
    </Field>
  );
  return (
    <Fields>
      {board.rule?.scoring === "chosen" && figure("chosen", t("settings.chosen_number"))}
      {figure("seat", t("quiz.seat"))}
      {max_head_start > 0 && figure("head_start", t("quiz.head_start"), max_head_start)}
      {max_starting_crosses > 0 && figure("starting_crosses", t("settings.starting_crosses"), max_starting_crosses)}
      {!board.rule && figure("rank", t("quiz.rank_by_hand"))}
      <TeamFields {...props} />
      <GroupField {...props} />
    </Fields>
  );
}

function TeamFields({ tile, changes, onChange }: Props) {
  const { t } = useLocale();
  const { teams } = useRound().board;
  const own = teams.find(({ number }) => number === tile.team);
  if (!own) return null;
  const next = (teams.at(-1)?.number ?? 0) + 1;
  return (
    <>
      <Select
        label={t("quiz.team")}
        value={String(changes.team ?? own.number)}
        options={[
          ...teams.map(({ number, name }) => [String(number), name] as const),
          [String(next), t("quiz.new_team")],
        ]}
        onChange={(team) => onChange({ team: Number(team) })}
      />
      <Field label={t("quiz.team_name", { number: own.number })}>
        <input
          autoComplete="off"
          value={changes.teamName ?? own.name}
          onChange={(event) => onChange({ teamName: event.target.value })}
        />
      </Field>
    </>
  );
}

function GroupField({ changes, onChange }: Props) {
  const { t } = useLocale();
  const { round, board } = useRound();
  const contest = useContest();
  const groups =
    contest?.rounds.filter(({ id, listing }) => contest.next_sources.includes(id) && listing.status !== "completed") ??
    [];
  if (groups.length < 2 || board.ending) return null;
  return (
    <Select
      label={t("quiz.move_to_group")}
      value={String(changes.group ?? round.id)}
      options={groups.map(({ id, name }) => [String(id), name])}
      onChange={(group) => onChange({ group: Number(group) })}
    />
  );
}
