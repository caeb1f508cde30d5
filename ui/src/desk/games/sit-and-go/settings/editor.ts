import type { SngPreview, SngSettings } from "../../../../bindings";

export interface SngEditorProps {
  settings: SngSettings;
  preview: SngPreview | null;
  onChange: (settings: SngSettings) => void;
}
