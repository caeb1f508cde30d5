// Hears what a window plays.

/** Runs in the page. It notes each sound's length and peak, the contexts that they play in, and a count of oscillators. */
export function listen() {
  Object.assign(window, { played: [], contexts: new Set(), oscillators: 0 });
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...when) {
    const peak = this.buffer.getChannelData(0).reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
    window.played.push({ seconds: this.buffer.duration, peak });
    window.contexts.add(this.context);
    start.apply(this, when);
  };
  window.OscillatorNode = class extends OscillatorNode {
    constructor(...options) {
      super(...options);
      window.oscillators++;
    }
  };
}
