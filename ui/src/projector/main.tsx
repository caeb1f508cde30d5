import { commands } from "../bindings";
import type { Cue } from "../bindings";
import { Appearance } from "../kit/Appearance";
import { BrandProvider } from "../kit/BrandProvider";
import { mount } from "../kit/faults";
import { useFeed } from "../kit/feed";
import { playCue } from "../kit/sounds/playCue";
import { IS_REMOTE } from "../kit/transport";
import "../kit/words/everyCatalogue";
import { ProjectorView } from "./ProjectorView";
import { joinAsScreen, watchAsScreen } from "./browser-screen/joining";
import { SoundHint } from "./browser-screen/SoundHint";
import { Stream } from "./stream/Stream";

/** A screen has a volume control of its own. */
const playAloud = (cue: Cue) => void playCue(cue, 100);

function Projector() {
  const { frame, stale } = useFeed(IS_REMOTE ? watchAsScreen : commands.watchRoom, playAloud);
  return (
    <Appearance language={frame?.language ?? null} region={frame?.region ?? null} theme={frame?.theme ?? "dark"}>
      <BrandProvider brand={frame?.brand}>
        {frame?.layout === "stream" ? <Stream frame={frame} /> : <ProjectorView frame={frame} stale={stale} />}
        {frame?.plays_sounds && frame.layout === "full" && <SoundHint />}
      </BrandProvider>
    </Appearance>
  );
}

// Loaded up front, or the first Japanese name would show as boxes while its font arrives.
for (const family of ["Text", "Figures", "Japanese"]) void document.fonts.load(`700 1em "Gyoji ${family}"`);
if (IS_REMOTE) joinAsScreen();
mount(<Projector />);
