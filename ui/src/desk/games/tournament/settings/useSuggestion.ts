import { commands } from "../../../../bindings";
import type { SettingChoice } from "../../../../bindings";
import { useCoreEdit } from "../../../shell/editing/useCoreEdit";
import type { EditorProps } from "./editor";

/** Returns a function that switches a setting on, with the figures that the core suggests for it. */
export function useSuggestion({ settings, onChange }: EditorProps) {
  const edit = useCoreEdit(settings, onChange);
  return (choice: SettingChoice) => edit((settings) => commands.suggestSetting(settings, choice));
}
