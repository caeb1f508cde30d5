import { commands } from "../bindings";
import { Appearance } from "../kit/Appearance";
import { BrandProvider } from "../kit/BrandProvider";
import { mount } from "../kit/faults";
import { useFeed } from "../kit/feed";
import { ProjectorView } from "./ProjectorView";

function Projector() {
  const { frame, stale } = useFeed(commands.watchRoom);
  return (
    <Appearance language={frame?.language ?? null} region={frame?.region ?? null} theme={frame?.theme ?? "dark"}>
      <BrandProvider brand={frame?.brand}>
        <ProjectorView frame={frame} stale={stale} />
      </BrandProvider>
    </Appearance>
  );
}

// Loaded up front, or the first Japanese name would show as boxes while its font arrives.
for (const family of ["Text", "Figures", "Japanese"]) void document.fonts.load(`700 1em "Gyoji ${family}"`);

mount(<Projector />);
