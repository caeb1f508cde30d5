import type { GameId, Settings, SettingsPreview } from "../../../../bindings";

export interface EditorProps {
  /** Once it has been created. */
  game?: GameId;
  /** A flight sets only its own clock, seats and registration. */
  isFlight?: boolean;
  hasFlights?: boolean;
  settings: Settings;
  preview: SettingsPreview | null;
  /** The structure's row that is on the clock. */
  playing?: number;
  onChange: (settings: Settings) => void;
}
