export const SPREADSHEETS = ["xlsx", "xlsm", "xls", "ods", "csv", "tsv", "txt"];
