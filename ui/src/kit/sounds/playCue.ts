// Plays a sound. The core says when.

import type { Cue } from "../../bindings";
import { ownSound } from "./ownSounds";
import { synthesise } from "./synthesise";
import { LEAD } from "./tunes";

/** The reel has stopped, perhaps early, or has begun again. */
const ENDS_TICKING: Cue[] = ["spin", "prize", "big_prize", "jackpot"];
/** Time for a slow sound card to wake, and still finish the sound. */
const SPARE_SECONDS = 2;

let ticking: GainNode | null = null;

/**
 * Sounds that overlap share a context, and the last one closes it. One left running keeps the processor busy, and one
 * being suspended can miss its resume.
 */
let open: { context: AudioContext; sounds: number } | null = null;

/** `volume` is from 0 to 100. */
export async function playCue(cue: Cue, volume: number): Promise<void> {
  if (ENDS_TICKING.includes(cue)) {
    ticking?.disconnect();
    ticking = null;
  }
  if (volume === 0) return;

  const shared = (open ??= { context: new AudioContext(), sounds: 0 });
  const { context } = shared;
  shared.sounds++;
  void context.resume();
  // The ear hears loudness roughly as its square root.
  const output = new GainNode(context, { gain: (volume / 100) ** 2 });
  output.connect(context.destination);
  if (cue === "spin") ticking = output;
  try {
    await playTo(output, cue);
  } finally {
    output.disconnect();
    if (--shared.sounds === 0) {
      open = null;
      void context.close();
    }
  }
}

/** Resolves when the sound is over. It goes by a timer, since a context that a browser keeps silent never gets there. */
async function playTo(output: GainNode, cue: Cue): Promise<void> {
  const { context } = output;
  const from = context.currentTime + LEAD;
  const buffer = ownSound(cue) ?? (await synthesise(cue, context.sampleRate));
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(output);
  // The first time, the samples may be late. A chime can wait, but ticks keep step with the reel.
  source.start(from, cue === "spin" ? Math.max(0, context.currentTime - from) : 0);
  await new Promise((resolve) => window.setTimeout(resolve, 1000 * (buffer.duration + SPARE_SECONDS)));
}
