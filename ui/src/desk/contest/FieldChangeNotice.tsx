export function FieldChangeNotice() {
  return null;
}
