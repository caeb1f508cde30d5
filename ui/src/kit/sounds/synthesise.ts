// Turns a tune's notes into samples.

import type { Cue } from "../../bindings";
import { BELL, TUNES } from "./tunes";
import type { Note, Voice } from "./tunes";

/** Each is made once. WebKit's oscillators take 0.6 MB in every context, which it may not free for hundreds of cues. */
const made = new Map<Cue, Promise<AudioBuffer>>();

export function synthesise(cue: Cue, sampleRate: number): Promise<AudioBuffer> {
  const samples = made.get(cue) ?? render(cue, sampleRate);
  made.set(cue, samples);
  return samples;
}

function render(cue: Cue, sampleRate: number): Promise<AudioBuffer> {
  const { loudness, notes, voice = BELL } = TUNES[cue];
  const seconds = Math.max(...notes.map(([, start, length]) => start + length));
  const context = new OfflineAudioContext({ sampleRate, length: Math.ceil(seconds * sampleRate) });
  const output = new GainNode(context, { gain: loudness });
  output.connect(context.destination);
  notes.forEach((note) => ring(output, voice, note));
  return context.startRendering();
}

function ring(output: GainNode, { partials, attack, hold }: Voice, [pitch, at, length]: Note): void {
  for (const [multiple, share] of partials) {
    const tone = new OscillatorNode(output.context, { frequency: 440 * 2 ** (pitch / 12) * multiple });
    const envelope = new GainNode(output.context, { gain: 0 });
    envelope.gain.setValueAtTime(0, at);
    envelope.gain.linearRampToValueAtTime(share, at + attack);
    envelope.gain.setTargetAtTime(0, at + attack + hold * length, ((1 - hold) * length) / 5);
    tone.connect(envelope).connect(output);
    tone.start(at);
    tone.stop(at + length);
  }
}
