import { Printer } from "lucide-react";
import { useState } from "react";
import { useLocale } from "../../../../kit/locale";
import type { Label } from "../../../../kit/words/keys";
import { usePrinting } from "../../../output/printing/usePrinting";
import { Button } from "../../../widgets/Button";
import { Tabs } from "../../../widgets/Tabs";
import { Toolbar } from "../../../widgets/Text";
import { Ledger } from "../../poker/Ledger";
import { useTournament } from "../context";
import { Accounts } from "./Accounts";
import { Knockouts } from "./Knockouts";
import { Sheet } from "./Sheet";

const PARTS = [
  ["sheet", "desk.sheet_cash"],
  ["accounts", "cash.part_accounts"],
  ["knockouts", "cash.part_knockouts"],
  ["ledger", "desk.tab_ledger"],
] as const satisfies [string, Label][];
type Part = (typeof PARTS)[number][0];

/** A tournament's cash desk. A head count has no names, and so only the sheet. */
export function Cash() {
  const { t } = useLocale();
  const { game, room } = useTournament();
  const { print } = usePrinting();
  const { is_clock_only, has_knockouts } = room.floor;
  const [chosen, setChosen] = useState<Part>("sheet");
  const parts = PARTS.filter(([it]) => (is_clock_only ? it === "sheet" : it !== "knockouts" || has_knockouts));
  const part = parts.some(([it]) => it === chosen) ? chosen : "sheet";
  const printer = (
    <Button icon={Printer} onClick={() => print({ kind: "game", game: game.id, sheet: "cash" }, "viewer")}>
      {t("cash.print")}
    </Button>
  );
  return (
    <>
      <Toolbar end={printer}>
        {parts.length > 1 && (
          <Tabs value={part} options={parts.map(([it, label]) => [it, t(label)])} onChange={setChosen} />
        )}
      </Toolbar>
      {part === "sheet" && <Sheet />}
      {part === "accounts" && <Accounts />}
      {part === "knockouts" && <Knockouts />}
      {part === "ledger" && <Ledger />}
    </>
  );
}
