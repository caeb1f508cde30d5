import { useState } from "react";
import { useLocale } from "../../kit/locale";
import { useGame } from "../live/context";
import { Ledger } from "../record/Ledger";
import { Tabs } from "../widgets/Tabs";
import { Toolbar } from "../widgets/Text";
import { Accounts } from "./Accounts";
import { Knockouts } from "./Knockouts";
import { Sheet } from "./Sheet";

const PARTS = ["sheet", "accounts", "knockouts", "ledger"] as const;
type Part = (typeof PARTS)[number];

/** A tournament's cash desk. A head count has no names, and so only the sheet. */
export function Cash() {
  const { t } = useLocale();
  const { floor } = useGame().room;
  const [chosen, setChosen] = useState<Part>("sheet");
  const parts = PARTS.filter((it) => (floor.is_clock_only ? it === "sheet" : it !== "knockouts" || floor.bounty));
  const part = parts.includes(chosen) ? chosen : "sheet";
  const label = (part: Part) => t(part === "ledger" ? "desk.tab_ledger" : `cash.part_${part}`);
  return (
    <>
      <Toolbar>
        <Tabs value={part} options={parts.map((it) => [it, label(it)])} onChange={setChosen} />
      </Toolbar>
      {part === "sheet" && <Sheet />}
      {part === "accounts" && <Accounts />}
      {part === "knockouts" && <Knockouts />}
      {part === "ledger" && <Ledger />}
    </>
  );
}
