import { TriangleAlert } from "lucide-react";
import type { DealView, Explained } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { useDesk } from "../../../shell/context";
import styles from "./deal.module.css";

interface Props {
  id: string;
  proposal: DealView;
  failure: Explained | null;
}

/** What to beware of, and why an offer cannot be taken. Offers with the same reason share a line. */
export function Notes({ id, proposal, failure }: Props) {
  const { t } = useLocale();
  const { describe } = useDesk();
  const { players, offers, chips_typed_instead: typed, chips_in_play: chips } = proposal;

  const warnings = failure
    ? [describe(failure)]
    : [
        ...(typed === null ? [] : [t("deal.chips_differ", { typed, chips })]),
        ...(proposal.chip_chop_beats_first_prize ? [t("deal.chip_chop_beats_first")] : []),
      ];
  const refused = new Map<string, string[]>();
  for (const { method, refusal } of failure ? [] : offers) {
    if (!refusal) continue;
    const about = "player" in refusal ? players.find(({ person }) => person.id === refusal.player) : undefined;
    const reason = describe({ failure: refusal, player_name: about?.person.name ?? null });
    refused.set(reason, [...(refused.get(reason) ?? []), t(`deal.${method}`)]);
  }

  return (
    <ul id={id} className={styles.notes}>
      {warnings.map((warning) => (
        <li key={warning} role="alert" className={styles.warning}>
          <TriangleAlert />
          {warning}
        </li>
      ))}
      {[...refused].map(([reason, methods]) => (
        <li key={reason}>{t("deal.refused", { methods: methods.join(t("record.comma")), reason })}</li>
      ))}
    </ul>
  );
}
