import { commands } from "../bindings";
import { Appearance } from "../kit/Appearance";
import { BrandProvider } from "../kit/BrandProvider";
import { mount } from "../kit/faults";
import { useFeed } from "../kit/feed";
import { Wall } from "./Wall";

function Projector() {
  const { frame, stale } = useFeed(commands.watchRoom);
  return (
    <Appearance language={frame?.language ?? null} theme={frame?.theme ?? "dark"}>
      <BrandProvider brand={frame?.brand}>
        <Wall frame={frame} stale={stale} />
      </BrandProvider>
    </Appearance>
  );
}

// Now, or the night's first Japanese name would show as boxes while its font arrives.
for (const family of ["Text", "Figures", "Japanese"]) void document.fonts.load(`700 1em "Gyoji ${family}"`);

mount(<Projector />);
