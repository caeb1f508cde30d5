import type { Locale } from "../../../kit/locale";

const SCRIPTS = {
  Shift_JIS: "japanese",
  "EUC-JP": "japanese",
  "windows-1252": "western",
  macintosh: "mac",
  "windows-1250": "central",
  "windows-1257": "baltic",
  "windows-1251": "cyrillic",
  "windows-1253": "greek",
  "windows-1254": "turkish",
  "EUC-KR": "korean",
  GBK: "simplified",
  Big5: "traditional",
} as const;

/** Few people know an encoding by its name, so the languages that it is for come first. */
export function describeEncoding(name: string, { t }: Locale): string {
  const script = Object.entries(SCRIPTS).find(([known]) => known === name)?.[1];
  return script ? `${t(`imports.encoding_${script}`)} (${name})` : name;
}
