import type { ExportFormat } from "../../../bindings";

/** The CSV that this computer's Excel reads comes first. Where decimals use a comma, cells need a semicolon. */
export function formatsFor(system: Intl.Locale): [ExportFormat, ...ExportFormat[]] {
  const hasDecimalComma = new Intl.NumberFormat(system).format(0.5).includes(",");
  return hasDecimalComma ? ["csv_semicolon", "csv", "xlsx"] : ["csv", "csv_semicolon", "xlsx"];
}
