// Plays a sound. The core says when.

import type { Cue } from "../../bindings";
import { ownSound } from "./ownSounds";
import { synthesise } from "./synthesise";
import { LEAD } from "./tunes";

/** The reel has stopped, perhaps early, or has begun again. */
const ENDS_TICKING: Cue[] = ["spin", "prize", "big_prize", "jackpot"];

let ticking: GainNode | null = null;

/** `volume` is from 0 to 100. */
export async function playCue(cue: Cue, volume: number): Promise<void> {
  if (ENDS_TICKING.includes(cue)) {
    ticking?.disconnect();
    ticking = null;
  }
  if (volume === 0) return;
  // One for each cue: a context left running keeps the processor busy, and one being suspended can miss its resume.
  const context = new AudioContext();
  void context.resume();
  // The ear hears loudness roughly as its square root.
  const output = new GainNode(context, { gain: (volume / 100) ** 2 });
  output.connect(context.destination);
  if (cue === "spin") ticking = output;

  const from = context.currentTime + LEAD;
  const buffer = ownSound(cue) ?? (await synthesise(cue, context.sampleRate));
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(output);
  // The first time, the samples may be late. A chime can wait, but ticks keep step with the reel.
  source.start(from, cue === "spin" ? Math.max(0, context.currentTime - from) : 0);
  window.setTimeout(() => void context.close(), 1000 * buffer.duration + 2000);
}
