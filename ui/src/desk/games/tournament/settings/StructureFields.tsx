import { Plus, WandSparkles } from "lucide-react";
import { useState } from "react";
import { commands } from "../../../../bindings";
import type { DesignGoals } from "../../../../bindings";
import { blindsOf, nameOf } from "../../../../kit/poker/levels";
import { Field } from "../../../widgets/Field";
import { useLocale } from "../../../../kit/locale";
import { useDesk } from "../../../shell/context";
import { Button } from "../../../widgets/Button";
import { NumberField, OnOffField } from "../../../widgets/settingFields";
import { Hint, Toolbar } from "../../../widgets/Text";
import { StructureEditor } from "../../poker/settings/StructureEditor";
import { ChipCase } from "./designer/ChipCase";
import { Designer } from "./designer/Designer";
import type { EditorProps } from "./editor";
import { useSuggestion } from "./useSuggestion";

export function StructureFields(editor: EditorProps & { players: number }) {
  const { t } = useLocale();
  const { settings, playing, players, onChange } = editor;
  const { attempt } = useDesk();
  const suggest = useSuggestion(editor);
  const [brief, setBrief] = useState<DesignGoals | null>(null);
  const [wantsMixed, setWantsMixed] = useState(false);
  const usesMixed = settings.structure.some((row) =>
    Boolean(nameOf(row) ?? blindsOf(row)?.limits ?? blindsOf(row)?.bring_in),
  );
  const isMixed = wantsMixed || usesMixed;
  const openDesigner = () => commands.suggestBrief(players, settings.chip_set).then(setBrief);
  return (
    <>
      <Toolbar>
        <Button icon={WandSparkles} onClick={() => void attempt(openDesigner)}>
          {t("designer.open")}
        </Button>
        <Hint>{t("designer.subtitle")}</Hint>
      </Toolbar>
      <StructureEditor {...editor} isMixed={isMixed}>
        <NumberField
          holds="amount"
          label={t("settings.starting_chips")}
          value={settings.starting_chips}
          onChange={(starting_chips) => onChange({ ...settings, starting_chips })}
        />
      </StructureEditor>
      {isMixed ? (
        <RotationField onRotate={(games) => suggest({ kind: "rotation", games })} />
      ) : (
        <Toolbar>
          <Button icon={Plus} onClick={() => setWantsMixed(true)}>
            {t("festival.mixed_games")}
          </Button>
        </Toolbar>
      )}
      <OnOffField
        label={t("designer.announce_colour_ups")}
        on={settings.chip_set !== null}
        onChange={(on) => (on ? suggest({ kind: "colour_ups" }) : onChange({ ...settings, chip_set: null }))}
      />
      {settings.chip_set && (
        <ChipCase chips={settings.chip_set} onChange={(chip_set) => onChange({ ...settings, chip_set })} />
      )}
      {brief && (
        <Designer
          suggested={brief}
          inPlay={playing !== undefined}
          onUse={({ starting_chips, structure, ante_payer, chip_set }) => {
            suggest({ kind: "design", starting_chips, structure, ante_payer, chip_set });
            setBrief(null);
          }}
          onClose={() => setBrief(null)}
        />
      )}
    </>
  );
}

function RotationField({ onRotate }: { onRotate: (games: string[]) => void }) {
  const { t } = useLocale();
  const [typed, setTyped] = useState("");
  const games = typed.split(/[,、，]/).flatMap((game) => game.trim() || []);
  return (
    <Toolbar>
      <Field wide label={t("festival.rotation")} hint={t("festival.rotation_hint")}>
        <input value={typed} onChange={({ target }) => setTyped(target.value)} />
      </Field>
      <Button disabled={games.length === 0} onClick={() => onRotate(games)}>
        {t("festival.rotate")}
      </Button>
    </Toolbar>
  );
}
