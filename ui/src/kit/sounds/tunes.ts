// Gyoji's own sounds, as notes, so that no audio codec is needed.

import type { Cue } from "../../bindings";
import { TICKS } from "../reel/motion";

/** Semitones above A4, when it starts in seconds, and how long it rings. */
export type Note = readonly [pitch: number, start: number, length: number];

export interface Voice {
  /** Each a multiple of the note's frequency, with its share of full scale. */
  partials: [multiple: number, share: number][];
  /** In seconds. */
  attack: number;
  /** The part of a note for which it keeps its full strength. */
  hold: number;
}

/** A tone with fainter overtones. */
export const BELL: Voice = {
  partials: [
    [1, 0.26],
    [2, 0.07],
    [3, 0.03],
  ],
  attack: 0.01,
  hold: 0,
};
/** Overtones out of tune with each other sound like wood. */
const CLAPPER: Voice = {
  partials: [
    [1, 0.4],
    [2.76, 0.2],
  ],
  attack: 0.001,
  hold: 0,
};
const BUZZER: Voice = {
  partials: [1, 2, 3, 4, 5, 7].map((multiple) => [multiple, 0.2 / multiple]),
  attack: 0.005,
  hold: 0.85,
};

const chime = (pitches: number[], step: number, length: number, from = 0): Note[] =>
  pitches.map((pitch, index) => [pitch, from + index * step, length]);

/** Time for the audio thread to take a tune before it is due, in seconds. */
export const LEAD = 0.05;

export const TUNES: Record<Cue, { loudness: number; notes: Note[]; voice?: Voice }> = {
  level: { loudness: 1, notes: [...chime([3, 7, 10, 15], 0.16, 1.1), ...chime([3, 7, 10, 15], 0.16, 1.8, 1)] },
  break: { loudness: 1, notes: chime([15, 10, 7, 3], 0.38, 1.8) },
  last_minute: { loudness: 0.45, notes: chime([10, 10], 0.3, 0.8) },
  move: { loudness: 0.6, notes: chime([5, 12], 0.16, 0.8) },
  winner: { loudness: 0.8, notes: [...chime([-2, 3, 7, 10], 0.14, 0.5), ...chime([3, 10, 15, 19], 0, 2.6, 0.7)] },
  // The reel is already turning, so its ticks are brought forward by `LEAD`.
  spin: { loudness: 0.9, voice: CLAPPER, notes: TICKS.map((tick) => [15, Math.max(0, tick / 1000 - LEAD), 0.05]) },
  prize: { loudness: 0.7, notes: chime([10, 15, 19], 0.09, 1.2) },
  big_prize: {
    loudness: 0.65,
    notes: [...chime([3, 7, 10, 15, 19], 0.09, 0.6), ...chime([3, 10, 15, 22], 0.02, 2.4, 0.6)],
  },
  jackpot: {
    loudness: 0.52,
    notes: [
      ...chime([-9, 3, 7, 10, 15], 0.08, 0.8),
      ...chime([-4, 8, 12, 15, 20], 0.08, 0.8, 0.55),
      ...chime([-2, 10, 14, 17, 22], 0.08, 0.8, 1.1),
      ...chime([-9, 3, 10, 15, 19], 0.02, 3.6, 1.75),
      ...chime([27, 22, 31, 27, 34, 31, 27, 34], 0.14, 0.6, 2.4),
    ],
  },
  // As a quiz's own buzzers have it: a chime that falls a third, twice, and a low buzz.
  correct: { loudness: 0.8, notes: chime([19, 15, 19, 15], 0.09, 0.45) },
  wrong: {
    loudness: 0.7,
    voice: BUZZER,
    notes: [
      [-14, 0, 0.09],
      [-14, 0.13, 0.35],
    ],
  },
  timeout: { loudness: 0.9, voice: BUZZER, notes: [[-17, 0, 0.5]] },
};

export const CUES = Object.keys(TUNES) as Cue[];
