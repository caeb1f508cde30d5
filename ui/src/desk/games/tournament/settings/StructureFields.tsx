import { WandSparkles } from "lucide-react";
import { useState } from "react";
import { useLocale } from "../../../../kit/locale";
import { Button } from "../../../widgets/Button";
import { NumberField, OnOffField } from "../../../widgets/settingFields";
import { Hint, Toolbar } from "../../../widgets/Text";
import { StructureEditor } from "../../poker/settings/StructureEditor";
import { withProposal } from "./defaults";
import { CHIP_CASES } from "./designer/cases";
import { ChipCase } from "./designer/ChipCase";
import { Designer } from "./designer/Designer";
import type { EditorProps } from "./editor";

export function StructureFields(editor: EditorProps & { players: number }) {
  const { t } = useLocale();
  const { settings, playing, players, onChange } = editor;
  const [isDesigning, setDesigning] = useState(false);
  return (
    <>
      <Toolbar>
        <Button icon={WandSparkles} onClick={() => setDesigning(true)}>
          {t("design.open")}
        </Button>
        <Hint>{t("design.subtitle")}</Hint>
      </Toolbar>
      <StructureEditor {...editor}>
        <NumberField
          holds="amount"
          label={t("settings.starting_chips")}
          value={settings.starting_chips}
          onChange={(starting_chips) => onChange({ ...settings, starting_chips })}
        />
      </StructureEditor>
      <OnOffField
        label={t("design.announce_colour_ups")}
        on={settings.chip_set !== null}
        onChange={(on) => onChange({ ...settings, chip_set: on ? CHIP_CASES.home_500 : null })}
      />
      {settings.chip_set && (
        <ChipCase chips={settings.chip_set} onChange={(chip_set) => onChange({ ...settings, chip_set })} />
      )}
      {isDesigning && (
        <Designer
          players={players}
          chips={settings.chip_set}
          inPlay={playing !== undefined}
          onUse={(proposal) => {
            onChange(withProposal(settings, proposal));
            setDesigning(false);
          }}
          onClose={() => setDesigning(false)}
        />
      )}
    </>
  );
}
