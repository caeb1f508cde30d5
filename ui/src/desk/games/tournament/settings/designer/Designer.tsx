import { useState } from "react";
import { createPortal } from "react-dom";
import type { DesignGoals, Proposal } from "../../../../../bindings";
import { useLocale } from "../../../../../kit/locale";
import { queries } from "../../../../../kit/queries";
import { useDesk } from "../../../../shell/context";
import { useClubQuery } from "../../../../shell/useClubQuery";
import { Button } from "../../../../widgets/Button";
import { Dialog, DialogActions, Refused } from "../../../../widgets/Dialog";
import { NumberField, OnOffField } from "../../../../widgets/settingFields";
import { Hint } from "../../../../widgets/Text";
import { ChipCase } from "./ChipCase";
import styles from "./designer.module.css";
import { Proposals } from "./Proposals";

/** Hours are typed to one decimal. */
const MINUTES_A_TENTH = 6;

interface Props {
  /** What the form opens with. */
  suggested: DesignGoals;
  inPlay: boolean;
  onUse: (proposal: Proposal) => void;
  onClose: () => void;
}

export function Designer({ suggested, inPlay, onUse, onClose }: Props) {
  const { t } = useLocale();
  const { describe } = useDesk();
  const [brief, setBrief] = useState(suggested);
  const [picked, setPicked] = useState(1);
  const design = useClubQuery(queries.designStructure(brief));
  const proposals = design?.proposals ?? [];
  const chosen = proposals[picked] ?? proposals.at(-1);
  const set = (change: Partial<DesignGoals>) => setBrief({ ...brief, ...change });
  const count = (name: "players" | "extra_entries" | "break_every" | "break_minutes") => (
    <NumberField
      data-autofocus={name === "players" || undefined}
      label={t(`settings.${name}`)}
      value={brief[name]}
      onChange={(value) => set({ [name]: value })}
    />
  );

  // It opens from inside a form, which cannot hold another.
  return createPortal(
    <Dialog wide title={t("designer.title")} onClose={onClose}>
      <div className={styles.designer}>
        <div className={styles.brief}>
          {count("players")}
          {count("extra_entries")}
          <NumberField
            label={t("designer.hours")}
            decimals={1}
            value={brief.minutes / MINUTES_A_TENTH}
            onChange={(tenths) => set({ minutes: Math.min(tenths, 1e6) * MINUTES_A_TENTH })}
          />
          <OnOffField
            label={t("designer.big_blind_ante")}
            on={brief.big_blind_ante}
            onChange={(big_blind_ante) => set({ big_blind_ante })}
          />
          {count("break_every")}
          {count("break_minutes")}
          <ChipCase chips={brief.chips} onChange={(chips) => set({ chips })} />
        </div>
        <div className={styles.answer}>
          {design?.refusal && <Refused text={describe({ failure: design.refusal, player_name: null })} />}
          {chosen && (
            <>
              <Proposals proposals={proposals} chosen={chosen} onChoose={setPicked} />
              <DialogActions>
                <Hint>{t(inPlay ? "designer.use_in_play_hint" : "designer.use_hint")}</Hint>
                <Button tone="primary" onClick={() => onUse(chosen)}>
                  {t("designer.use")}
                </Button>
              </DialogActions>
            </>
          )}
        </div>
      </div>
    </Dialog>,
    document.body,
  );
}
