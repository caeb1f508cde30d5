import { commands } from "../../../bindings";
import type { Language, Paper, Printed, Subject } from "../../../bindings";

/** Long enough for the browser to have taken the file. */
const KEPT_MS = 60_000;

/** A second desk has the sheet saved by its own browser, and prints it from there. */
export async function download(subject: Subject, language: Language, paper: Paper): Promise<Printed> {
  const { name, base64, missing_characters } = await commands.downloadSheet(subject, language, paper);
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/pdf" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  window.setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
  return { path: name, missing_characters };
}
