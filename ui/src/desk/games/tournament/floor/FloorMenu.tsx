import {
  CirclePlus,
  Coins,
  Gift,
  Hand,
  Handshake,
  Image,
  Layers,
  ListOrdered,
  Mail,
  Megaphone,
  Plane,
  ShoppingBag,
  Shuffle,
  Sparkles,
  Timer,
} from "lucide-react";
import type { LucideIcon } from "lucide-react";
import type { MttCommand } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { useDesk } from "../../../shell/context";
import { OnMainDesk } from "../../../shell/OnMainDesk";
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
  const { is_clock_only, hand_for_hand, add_ons, add_on_kinds, side_prizes, shootout, mystery } = room.floor;
  const { can_bag, can_add_flight, flights } = game.desk.floor;
  const entry = (name: Named) => ({ label: t(`floor.${name}`), hint: t(`floor.${name}_hint`) });
  const { cannot_deal } = game.desk;
  const hasTables = !is_clock_only && room.status !== "registering";
  const act = (command: MttCommand) => () => playAndClose(command);
  return (
    <Dialog title={t("floor.title")} onClose={onClose}>
      <div className={styles.menu}>
        {started && <Entry {...entry("call_clock")} icon={Timer} onClick={act({ op: "call_clock", table: null })} />}
        <Entry {...entry("message")} icon={Megaphone} onClick={() => open({ kind: "message" })} />
        {started && hand_for_hand === null && (
          <Entry {...entry("start_hand_for_hand")} icon={Hand} onClick={act({ op: "start_hand_for_hand" })} />
        )}
        {hand_for_hand !== null && (
          <Entry {...entry("end_hand_for_hand")} icon={Hand} onClick={act({ op: "end_hand_for_hand" })} />
        )}
        {started && <Entry {...entry("chip_race")} icon={Coins} onClick={() => open({ kind: "race" })} />}
        {hasTables && !shootout && (
          <Entry {...entry("add_table")} icon={CirclePlus} onClick={act({ op: "add_table" })} />
        )}
        {hasTables && !shootout && (
          <Entry {...entry("break_order")} icon={ListOrdered} onClick={() => open({ kind: "break_order" })} />
        )}
        {!is_clock_only && add_ons?.period.kind === "open" && (
          <Entry {...entry("add_on_for_all")} icon={Layers} onClick={act({ op: "add_on_for_all" })} />
        )}
        {add_on_kinds.map(
          ({ name, offer }, index) =>
            offer.period.kind === "open" && (
              <Entry
                key={index}
                label={t("league.kind_for_all", { name })}
                hint={t("league.kind_for_all_hint")}
                icon={Layers}
                onClick={act({ op: "add_on_for_all", kind: index + 1 })}
              />
            ),
        )}
        {!is_clock_only && room.people > 0 && (
          <Entry {...entry("bonus_for_all")} icon={Sparkles} onClick={() => open({ kind: "bonus_for_all" })} />
        )}
        {side_prizes.length > 0 && (
          <Entry {...entry("side_prizes")} icon={Gift} onClick={() => open({ kind: "side_prizes" })} />
        )}
        {hasTables && !shootout && <Entry {...entry("redraw")} icon={Shuffle} onClick={act({ op: "redraw_seats" })} />}
        {can_bag && <Entry {...entry("bag")} icon={ShoppingBag} onClick={() => open({ kind: "bag" })} />}
        {(can_add_flight || flights.length > 0) && (
          <Entry {...entry("flights")} icon={Plane} onClick={() => open({ kind: "flights" })} />
        )}
        {mystery && !game.event && (
          <Entry {...entry("envelopes")} icon={Mail} onClick={() => open({ kind: "envelopes" })} />
        )}
        <OnMainDesk>
          <Entry {...entry("logo")} icon={Image} onClick={() => open({ kind: "logo" })} />
        </OnMainDesk>
        {!is_clock_only && started && !game.event && (
          <Entry
            {...entry("deal")}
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

type Named =
  | "call_clock"
  | "message"
  | "start_hand_for_hand"
  | "end_hand_for_hand"
  | "chip_race"
  | "add_table"
  | "break_order"
  | "add_on_for_all"
  | "bonus_for_all"
  | "side_prizes"
  | "redraw"
  | "bag"
  | "flights"
  | "envelopes"
  | "logo"
  | "deal";

interface EntryProps {
  label: string;
  hint: string;
  icon: LucideIcon;
  whyNot?: string | null;
  onClick: () => void;
}

function Entry({ label, hint, icon: Icon, whyNot, onClick }: EntryProps) {
  return (
    <button type="button" disabled={Boolean(whyNot)} onClick={onClick}>
      <Icon />
      <strong>{label}</strong>
      <small>{whyNot ?? hint}</small>
    </button>
  );
}
