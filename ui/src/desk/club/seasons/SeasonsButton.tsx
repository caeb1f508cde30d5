import { CalendarCheck, CalendarPlus } from "lucide-react";
import { useState } from "react";
import { commands } from "../../../bindings";
import type { GameId } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { queries } from "../../../kit/queries";
import { useDesk } from "../../shell/context";
import { useClubQuery } from "../../shell/useClubQuery";
import { Button } from "../../widgets/Button";
import { Dialog } from "../../widgets/Dialog";
import { ButtonGroup, Switch } from "../../widgets/Switch";

/** Puts a game into seasons from its results. A club with no season does not see it. */
export function SeasonsButton({ game }: { game: GameId }) {
  const { t } = useLocale();
  const { attempt } = useDesk();
  const [isOpen, setOpen] = useState(false);
  const seasons = useClubQuery(queries.seasons());
  const joined = useClubQuery(queries.seasonsOf(game));
  if (!seasons?.length || !joined) return null;
  return (
    <>
      <Button icon={joined.length > 0 ? CalendarCheck : CalendarPlus} onClick={() => setOpen(true)}>
        {joined.length > 0 ? t("seasons.in_seasons", { count: joined.length }) : t("seasons.add_to_season")}
      </Button>
      {isOpen && (
        <Dialog title={t("seasons.title")} onClose={() => setOpen(false)}>
          <ButtonGroup label={t("seasons.counts_in")}>
            {seasons.map(({ id, settings }) => (
              <Switch
                key={id}
                on={joined.includes(id)}
                onClick={() => void attempt(() => commands.setInSeason(id, [game], !joined.includes(id)))}
              >
                {settings.name}
              </Switch>
            ))}
          </ButtonGroup>
        </Dialog>
      )}
    </>
  );
}
