// Hears what a window plays.

/** Runs in the page. Each sound adds its length and its peak to `played`, and each oscillator counts in `oscillators`. */
export function listen() {
  Object.assign(window, { played: [], oscillators: 0 });
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...when) {
    const peak = this.buffer.getChannelData(0).reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
    window.played.push({ seconds: this.buffer.duration, peak });
    start.apply(this, when);
  };
  window.OscillatorNode = class extends OscillatorNode {
    constructor(...options) {
      super(...options);
      window.oscillators++;
    }
  };
}
