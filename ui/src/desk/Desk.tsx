import { useCallback, useEffect, useRef } from "react";
import { commands } from "../bindings";
import type { Cue } from "../bindings";
import { Appearance } from "../kit/Appearance";
import { BrandProvider } from "../kit/BrandProvider";
import { Recovery } from "../kit/faults";
import { useFeed } from "../kit/feed";
import { queries } from "../kit/queries";
import { playCue } from "../kit/sounds/playCue";
import { useQueryAt } from "../kit/useQueryAt";
import { Importer } from "./club/imports/Importer";
import { Screens } from "./Screens";
import { DeskProvider } from "./shell/DeskProvider";

import { useLanguageFont } from "./shell/useLanguageFont";
import { CannotOpen, Crashed } from "./ErrorScreens";

export function Desk() {
  const volume = useRef(0);
  const onCue = useCallback((cue: Cue) => void playCue(cue, volume.current), []);
  const { frame, stale, failure } = useFeed(commands.watchDesk, onCue);
  useEffect(() => {
    volume.current = frame?.preferences.volume ?? 0;
  }, [frame]);

  // A club that will not open sends no frame, but the preferences are kept apart from it.
  const remembered = useQueryAt(failure && queries.preferences(), 0).value;
  const preferences = frame?.preferences ?? remembered;
  useLanguageFont(preferences);

  return (
    <Appearance
      language={preferences?.language ?? null}
      region={frame?.region ?? null}
      theme={preferences?.theme ?? "dark"}
    >
      <Recovery instead={<Crashed />}>
        {failure && preferences && <CannotOpen failure={failure} />}
        {!failure && frame && (
          <DeskProvider frame={frame} stale={stale}>
            <BrandProvider brand={frame.brand}>
              <Importer>
                <Screens game={frame.game} />
              </Importer>
            </BrandProvider>
          </DeskProvider>
        )}
      </Recovery>
    </Appearance>
  );
}
