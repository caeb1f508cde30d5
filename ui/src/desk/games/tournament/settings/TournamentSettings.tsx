import { commands } from "../../../../bindings";
import type { Settings } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { queries } from "../../../../kit/queries";
import { useLiveEdit } from "../../../shell/editing/useLiveEdit";
import { useClubQuery } from "../../../shell/useClubQuery";
import { Hint } from "../../../widgets/Text";
import { LiveForm } from "../../poker/settings/LiveForm";
import { PriceFields } from "../../poker/settings/PriceFields";
import { useTournament } from "../context";
import { LeagueCorrections } from "./LeagueCorrections";
import { Preview } from "./Preview";
import { PriceCorrections } from "./PriceCorrections";
import { Sections } from "./Sections";

export function TournamentSettings() {
  const { game } = useTournament();
  const stored = useClubQuery(queries.settings(game.id));
  return stored && <Editor stored={stored} />;
}

function Editor({ stored }: { stored: Settings }) {
  const { t } = useLocale();
  const { game, room, started, isOver, play } = useTournament();
  const { settings, isHeldBack, change, form } = useLiveEdit(stored, {
    redo: game.redo,
    send: (settings) => play({ op: "change_settings", settings }),
    check: (settings) => commands.previewSettings(settings, 0),
  });
  const preview = useClubQuery(queries.previewGameSettings(game.id, settings));
  const isFlight = game.event !== null;
  return (
    <LiveForm
      form={form}
      price={
        isFlight ? (
          <Hint>{t("festival.flight_settings_hint")}</Hint>
        ) : (
          <>
            <PriceFields settings={settings} hint={t("settings.buy_in_hint")} onChange={change} />
            {isOver && <PriceCorrections settings={settings} onChange={change} />}
          </>
        )
      }
      sections={
        <Sections
          game={game.id}
          isFlight={isFlight}
          hasFlights={game.desk.floor.flights.length > 0}
          settings={settings}
          preview={preview}
          players={Math.max(room.people, settings.min_players)}
          playing={started ? room.clock.period : undefined}
          onChange={change}
        />
      }
      corrections={
        !isFlight && <LeagueCorrections game={game.id} settings={settings} preview={preview} onChange={change} />
      }
      preview={
        !isFlight && (
          <Preview settings={settings} preview={preview}>
            {isHeldBack && <strong>{t("settings.held_back")}</strong>}
          </Preview>
        )
      }
      onKeepTemplate={(name) => commands.saveTemplate(name, settings)}
    />
  );
}
