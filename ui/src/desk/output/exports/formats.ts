import type { ExportFormat } from "../../../bindings";

/** First comes the CSV that this computer's Excel reads: where the comma marks decimals, it cannot part cells. */
export function formatsFor(system: Intl.Locale): [ExportFormat, ...ExportFormat[]] {
  const hasDecimalComma = new Intl.NumberFormat(system).format(0.5).includes(",");
  return hasDecimalComma ? ["csv_semicolon", "csv", "xlsx"] : ["csv", "csv_semicolon", "xlsx"];
}
