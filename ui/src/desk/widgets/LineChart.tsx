import { useLocale } from "../../kit/locale";
import { axisTicks } from "./axis";
import styles from "./LineChart.module.css";

/** The latest games, as many as a chart draws. */
export const CHARTED = { offset: 0, limit: 200 };
export const WIDE_CHART = [880, 170] as const;

/** With more steps than this, dots would run together. */
const MOST_DOTS = 40;
const CHARACTER_WIDTH = 6.5;

interface Props {
  /** What the line shows, for those who cannot see it. */
  summary: string;
  /** The value before the first step. */
  start: number;
  /** Oldest first. */
  steps: { at: number; value: number }[];
  format: (value: number) => string;
  /** The shape of the drawing, which is scaled to the width that it is given. */
  size?: readonly [width: number, height: number];
}

/** One step a game. */
export function LineChart({ summary, start, steps, format, size: [width, height] = [540, 180] }: Props) {
  const { dateAndTime } = useLocale();
  const [first, last] = [steps[0], steps.at(-1)];
  if (!first || !last) return null;
  const values = [start, ...steps.map(({ value }) => value)];
  const ticks = axisTicks(Math.min(...values), Math.max(...values));
  const [low, high] = [Math.min(...ticks), Math.max(...ticks)];
  const left = 12 + CHARACTER_WIDTH * Math.max(...ticks.map((tick) => format(tick).length));
  const [right, top, bottom] = [width - 8, 8, height - 24];
  const x = (index: number) => left + ((right - left) * index) / steps.length;
  const y = (value: number) => bottom - ((bottom - top) * (value - low)) / (high - low);
  return (
    <svg role="img" aria-label={summary} viewBox={`0 0 ${width} ${height}`} className={styles.chart}>
      {ticks.map((tick) => (
        <g key={tick} className={tick === 0 ? styles.zero : undefined}>
          <line x1={left} x2={right} y1={y(tick)} y2={y(tick)} />
          <text x={left - 8} y={y(tick) + 4} textAnchor="end">
            {format(tick)}
          </text>
        </g>
      ))}
      <polyline points={values.map((value, index) => `${x(index)},${y(value)}`).join(" ")} />
      {steps.length <= MOST_DOTS &&
        steps.map(({ value }, index) => <circle key={index} cx={x(index + 1)} cy={y(value)} r={3.5} />)}
      {first !== last && (
        <text x={left} y={height - 4}>
          {dateAndTime(first.at)}
        </text>
      )}
      <text x={right} y={height - 4} textAnchor="end">
        {dateAndTime(last.at)}
      </text>
    </svg>
  );
}
