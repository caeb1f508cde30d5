import { ChevronDown, ChevronUp } from "lucide-react";
import { Fragment, useState } from "react";
import type { ReactNode } from "react";
import type { Need } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Button } from "../../../widgets/Button";
import { keyOf, runsOf } from "./grouping";
import type { Run } from "./grouping";

const LONGEST_RUN = 4;

const SHOWN_WHEN_FOLDED = 2;

type ItemOf = (need: Need) => ReactNode;

export function NeedList({ needs, itemOf }: { needs: Need[]; itemOf: ItemOf }) {
  return runsOf(needs).map((run) => <NeedRun key={run[0].kind} run={run} itemOf={itemOf} />);
}

/** Needs of one kind, folded if they would push the others out of sight. */
function NeedRun({ run, itemOf }: { run: Run; itemOf: ItemOf }) {
  const { t } = useLocale();
  const [isUnfolded, setUnfolded] = useState(false);
  const isLong = run.length > LONGEST_RUN;
  const item = (need: Need) => <Fragment key={keyOf(need)}>{itemOf(need)}</Fragment>;
  if (!isLong) return run.map(item);
  return (
    <>
      {run.slice(0, SHOWN_WHEN_FOLDED).map(item)}
      <Button
        size="small"
        tone="quiet"
        icon={isUnfolded ? ChevronUp : ChevronDown}
        aria-expanded={isUnfolded}
        onClick={() => setUnfolded(!isUnfolded)}
      >
        {t("floor.more_like_this", { count: run.length - SHOWN_WHEN_FOLDED })}
      </Button>
      {isUnfolded && run.slice(SHOWN_WHEN_FOLDED).map(item)}
    </>
  );
}
