// The room's sounds, synthesised so that no audio codec is needed. The core says when.

import type { Cue } from "../../bindings";

/** Semitones above A4, when it starts in seconds, and how long it rings. */
type Note = readonly [pitch: number, start: number, length: number];

const chime = (pitches: number[], step: number, length: number, from = 0): Note[] =>
  pitches.map((pitch, index) => [pitch, from + index * step, length]);

const TUNES: Record<Cue, { loudness: number; notes: Note[] }> = {
  level: { loudness: 1, notes: [...chime([3, 7, 10, 15], 0.16, 1.1), ...chime([3, 7, 10, 15], 0.16, 1.8, 1)] },
  break: { loudness: 1, notes: chime([15, 10, 7, 3], 0.38, 1.8) },
  last_minute: { loudness: 0.45, notes: chime([10, 10], 0.3, 0.8) },
  move: { loudness: 0.6, notes: chime([5, 12], 0.16, 0.8) },
  winner: { loudness: 0.8, notes: [...chime([-2, 3, 7, 10], 0.14, 0.5), ...chime([3, 10, 15, 19], 0, 2.6, 0.7)] },
};

export const CUES = Object.keys(TUNES) as Cue[];

/** A bell is a tone with fainter overtones. */
const PARTIALS = [
  [1, 0.26],
  [2, 0.07],
  [3, 0.03],
] as const;

const LONGEST_TUNE_MS = 6000;

/** `volume` is from 0 to 100. */
export function playCue(cue: Cue, volume: number): void {
  if (volume === 0) return;
  // One for each cue: a context left running keeps the processor busy, and one being suspended can miss its resume.
  const context = new AudioContext();
  const { loudness, notes } = TUNES[cue];
  // The ear hears loudness roughly as its square root.
  const level = loudness * (volume / 100) ** 2;
  notes.forEach((note) => ring(context, note, level));
  void context.resume();
  window.setTimeout(() => void context.close(), LONGEST_TUNE_MS);
}

function ring(context: AudioContext, [pitch, start, length]: Note, level: number): void {
  const at = context.currentTime + 0.05 + start;
  for (const [multiple, share] of PARTIALS) {
    const tone = new OscillatorNode(context, { frequency: 440 * 2 ** (pitch / 12) * multiple });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, at);
    envelope.gain.linearRampToValueAtTime(level * share, at + 0.01);
    envelope.gain.setTargetAtTime(0, at + 0.01, length / 5);
    tone.connect(envelope).connect(context.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
