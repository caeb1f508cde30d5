/** How far text may shrink before it is cut instead. */
const SMALLEST = 0.6;

/** `measure` gives a text's width at full size. Text is cut between whole characters, emoji included. */
export function fitText(text: string, room: number, measure: (text: string) => number) {
  const width = measure(text);
  const scale = width > room ? room / width : 1;
  if (scale >= SMALLEST) return { text, scale };
  const characters = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  const cut = () => `${characters.join("").trimEnd()}…`;
  while (characters.length > 0 && measure(cut()) * SMALLEST > room) characters.pop();
  return { text: cut(), scale: SMALLEST };
}
