export function NextRoundButton() {
  return null;
}
