export function ContestTab() {
  return null;
}
