// On the audio thread: sends the microphone's samples to the page, about ten times a second.
const CHUNK = 4096;

class Capture extends AudioWorkletProcessor {
  samples = [];
  running = true;

  constructor() {
    super();
    this.port.onmessage = () => (this.running = false);
  }

  process([channels]) {
    // Channels are not mixed, since one may be dead or inverted.
    const power = (channel) => channel.reduce((total, sample) => total + sample * sample, 0);
    this.powers = channels.map((channel, i) => (this.powers?.[i] ?? 0) + power(channel));
    const live = this.powers.findIndex((total) => total >= 1e-3 * Math.max(...this.powers));
    if (this.samples.push(...(channels[live] ?? [])) >= CHUNK) {
      this.port.postMessage({ samples: Float32Array.from(this.samples.splice(0)), endMs: Date.now() });
    }
    return this.running;
  }
}

registerProcessor("edgeuq-capture", Capture);
