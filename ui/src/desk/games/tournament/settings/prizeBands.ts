export interface Band<Prize> {
  from: number;
  to: number;
  prize: Prize;
}

/** Runs of places, from 1st, that win the same. */
export function inBands<Prize>(prizes: Prize[]): Band<Prize>[] {
  const bands: Band<Prize>[] = [];
  prizes.forEach((prize, index) => {
    const last = bands.at(-1);
    if (last?.prize === prize) last.to = index + 1;
    else bands.push({ from: index + 1, to: index + 1, prize });
  });
  return bands;
}
