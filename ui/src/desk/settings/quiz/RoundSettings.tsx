export function RoundSettings() {
  return null;
}
