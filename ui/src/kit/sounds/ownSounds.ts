// The director's own sounds. They are fetched ahead, so that each can be played the moment that it is due.

import { commands } from "../../bindings";
import type { Cue, OwnSound, Samples } from "../../bindings";

let loaded = new Map<Cue, AudioBuffer>();

export const ownSound = (cue: Cue) => loaded.get(cue);

/** Until a sound has arrived, or if it never does, Gyoji's own is played. */
export function loadOwnSounds(sounds: OwnSound[]): void {
  const buffers = (loaded = new Map<Cue, AudioBuffer>());
  for (const { cue, id } of sounds) {
    commands.sound(id).then(
      (samples) => samples && buffers.set(cue, toBuffer(samples)),
      () => undefined,
    );
  }
}

function toBuffer({ rate, base64 }: Samples): AudioBuffer {
  const samples = new Int16Array(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)).buffer);
  const buffer = new AudioBuffer({ sampleRate: rate, length: samples.length });
  buffer.copyToChannel(
    Float32Array.from(samples, (sample) => sample / 2 ** 15),
    0,
  );
  return buffer;
}
