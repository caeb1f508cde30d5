import type { Settings, SettingsPreview } from "../../../../bindings";

export interface EditorProps {
  settings: Settings;
  preview: SettingsPreview | null;
  /** The structure's row that is on the clock. */
  playing?: number;
  onChange: (settings: Settings) => void;
}
