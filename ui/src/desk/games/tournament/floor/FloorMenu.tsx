import { CirclePlus, Coins, Hand, Handshake, Layers, ListOrdered, Megaphone, Timer } from "lucide-react";
import type { LucideIcon } from "lucide-react";
import type { MttCommand } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { useDesk } from "../../../shell/context";
import { Dialog } from "../../../widgets/Dialog";
import { Hint } from "../../../widgets/Text";
import { useTournament } from "../context";
import { useOpenDeal } from "../deal/useOpenDeal";
import styles from "./floor.module.css";

/** What a card room's floor does and a home game never needs. */
export function FloorMenu({ onClose }: { onClose: () => void }) {
  const { t } = useLocale();
  const { describe } = useDesk();
  const { game, room, started, open, playAndClose } = useTournament();
  const openDeal = useOpenDeal();
  const { is_clock_only, hand_for_hand, add_ons } = room.floor;
  const { cannot_deal } = game.desk;
  const hasTables = !is_clock_only && room.status !== "registering";
  const act = (command: MttCommand) => () => playAndClose(command);
  return (
    <Dialog title={t("floor.title")} onClose={onClose}>
      <div className={styles.menu}>
        {started && <Entry name="call_clock" icon={Timer} onClick={act({ op: "call_clock", table: null })} />}
        <Entry name="message" icon={Megaphone} onClick={() => open({ kind: "message" })} />
        {started && hand_for_hand === null && (
          <Entry name="start_hand_for_hand" icon={Hand} onClick={act({ op: "start_hand_for_hand" })} />
        )}
        {hand_for_hand !== null && (
          <Entry name="end_hand_for_hand" icon={Hand} onClick={act({ op: "end_hand_for_hand" })} />
        )}
        {started && <Entry name="chip_race" icon={Coins} onClick={() => open({ kind: "race" })} />}
        {hasTables && <Entry name="add_table" icon={CirclePlus} onClick={act({ op: "add_table" })} />}
        {hasTables && <Entry name="break_order" icon={ListOrdered} onClick={() => open({ kind: "break_order" })} />}
        {!is_clock_only && add_ons?.period.kind === "open" && (
          <Entry name="add_on_for_all" icon={Layers} onClick={act({ op: "add_on_for_all" })} />
        )}
        {!is_clock_only && started && (
          <Entry
            name="deal"
            icon={Handshake}
            whyNot={cannot_deal && !room.floor.deal ? describe({ failure: cannot_deal, player_name: null }) : null}
            onClick={openDeal}
          />
        )}
      </div>
      {hasTables && <Hint>{t("floor.menu_tables_hint")}</Hint>}
      {!started && <Hint>{t("floor.menu_later_hint")}</Hint>}
    </Dialog>
  );
}

interface EntryProps {
  name:
    | "call_clock"
    | "message"
    | "start_hand_for_hand"
    | "end_hand_for_hand"
    | "chip_race"
    | "add_table"
    | "break_order"
    | "add_on_for_all"
    | "deal";
  icon: LucideIcon;
  whyNot?: string | null;
  onClick: () => void;
}

function Entry({ name, icon: Icon, whyNot, onClick }: EntryProps) {
  const { t } = useLocale();
  return (
    <button type="button" disabled={Boolean(whyNot)} onClick={onClick}>
      <Icon />
      <strong>{t(`floor.${name}`)}</strong>
      <small>{whyNot ?? t(`floor.${name}_hint`)}</small>
    </button>
  );
}
