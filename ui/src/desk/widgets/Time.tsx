import { useLocale } from "../../kit/locale";

export function Time({ at }: { at: number }) {
  const { exactTime, dateAndTime } = useLocale();
  return <time title={dateAndTime(at)}>{exactTime(at)}</time>;
}
