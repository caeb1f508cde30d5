import { Plus, WandSparkles } from "lucide-react";
import { useState } from "react";
import type { EnvelopeRow, Person } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { queries } from "../../../../kit/queries";
import { useClubQuery } from "../../../shell/useClubQuery";
import { Button } from "../../../widgets/Button";
import { Dialog, DialogActions } from "../../../widgets/Dialog";
import { MoneyField, NumberField } from "../../../widgets/settingFields";
import { ButtonGroup } from "../../../widgets/Switch";
import { useTournament } from "../context";
import { RowCards } from "../settings/RowCards";

/** The list, which starts as Gyoji's proposal. */
export function EnvelopesDialog({ onClose }: { onClose: () => void }) {
  const { t } = useLocale();
  const { game, room, money, playAndClose } = useTournament();
  const view = useClubQuery(queries.envelopes(game.id));
  const [typed, setTyped] = useState<EnvelopeRow[] | null>(null);
  if (!view) return null;

  const rows = typed ?? view.list;
  const listed = rows.reduce((sum, { count }) => sum + count, 0);
  const total = money(rows.reduce((sum, { amount, count }) => sum + amount * count, 0));
  return (
    <Dialog
      title={t("floor.envelopes")}
      subtitle={t("festival.envelopes_total", { listed, count: view.count, total, pool: money(view.pool) })}
      onClose={onClose}
      onSubmit={() => playAndClose({ op: "set_envelopes", envelopes: rows })}
    >
      <RowCards
        rows={rows}
        nameOf={({ amount }) => money(amount)}
        onChange={setTyped}
        fieldsOf={({ amount, count }, set) => (
          <>
            <MoneyField
              label={t("settings.amount")}
              currency={room.currency}
              value={amount}
              onChange={(amount) => set({ amount })}
            />
            <NumberField label={t("festival.how_many")} value={count} onChange={(count) => set({ count })} />
          </>
        )}
      />
      <DialogActions>
        <Button icon={Plus} onClick={() => setTyped([...rows, { amount: 0, count: 1 }])}>
          {t("festival.add_amount")}
        </Button>
        <Button icon={WandSparkles} disabled={rows === view.proposal} onClick={() => setTyped(view.proposal)}>
          {t("festival.use_proposal")}
        </Button>
        <Button type="submit" tone="primary">
          {t("festival.fix_list")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

/** An envelope from a real drum is picked from those that are left, so it cannot be mistyped. */
export function DrumDialog({ player, onClose }: { player: Person; onClose: () => void }) {
  const { t } = useLocale();
  const { game, money, playAndClose } = useTournament();
  const left = useClubQuery(queries.envelopes(game.id))?.left ?? [];
  return (
    <Dialog
      title={t("festival.drum_title")}
      subtitle={t("festival.for_knocking_out", { player: player.name })}
      onClose={onClose}
    >
      <ButtonGroup label={t("floor.envelopes")}>
        {left.map(({ amount }) => (
          <Button key={amount} onClick={() => playAndClose({ op: "open_envelope", player: player.id, amount })}>
            {money(amount)}
          </Button>
        ))}
      </ButtonGroup>
    </Dialog>
  );
}
