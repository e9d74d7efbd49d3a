// Plays the mixer's output as a chain of short buffers, which the main thread queues ahead.

const bufferFrames = 1024;
const leastLead = 0.06;
const mostLead = 0.3;

export class Speakers {
  /** @type {AudioContext | null} */
  #context = null;
  /** @type {((frames: number) => Float32Array) | null} */
  #source = null;
  /** The context's frame at which the next buffer starts. */
  #next = 0;
  /** The seconds that are queued. It grows whenever a slow frame has let the queue run dry. */
  #lead = leastLead;
  #silentUntil = 0;
  #timer = 0;

  /** Returns the rate, or 0 if there is no WebAudio. */
  open() {
    if (typeof AudioContext === "undefined") return 0;
    const context = new AudioContext();
    // A page is silent until the player has touched it.
    for (const gesture of ["keydown", "pointerdown", "pointerup"]) {
      addEventListener(gesture, () => context.state !== "running" && context.resume());
    }
    this.#context = context;
    return context.sampleRate;
  }

  /** @param {((frames: number) => Float32Array) | null} source gives left and right in turn */
  play(source) {
    this.#source = source;
    clearInterval(this.#timer);
    if (source) this.#timer = window.setInterval(() => this.topUp(), 15);
  }

  topUp() {
    const context = this.#context;
    const source = this.#source;
    if (!context || !source || document.hidden) this.#next = 0;
    else if (context.state === "running") this.#queue(context, source);
    else this.#discard(context, source);
  }

  /** @type {(context: AudioContext, source: (frames: number) => Float32Array) => void} */
  #queue(context, source) {
    const rate = context.sampleRate;
    const now = Math.ceil(context.currentTime * rate);
    if (this.#next <= now) {
      if (this.#next > 0) this.#lead = Math.min(this.#lead * 1.25, mostLead);
      this.#next = now + bufferFrames;
    }
    this.#lead = Math.max(this.#lead * 0.9998, leastLead);

    for (; this.#next < now + this.#lead * rate; this.#next += bufferFrames) {
      const samples = source(bufferFrames);
      const buffer = context.createBuffer(2, bufferFrames, rate);
      for (const side of [0, 1]) {
        const channel = buffer.getChannelData(side);
        for (let frame = 0; frame < bufferFrames; ++frame)
          channel[frame] = samples[2 * frame + side] ?? 0;
      }
      const node = new AudioBufferSourceNode(context, { buffer });
      node.connect(context.destination);
      node.start(this.#next / rate);
    }
  }

  /**
   * Keeps the mixer going in silence, or every sound so far would play at the first gesture.
   * @type {(context: AudioContext, source: (frames: number) => Float32Array) => void}
   */
  #discard(context, source) {
    const now = performance.now() / 1000;
    this.#next = 0;
    this.#silentUntil = Math.max(this.#silentUntil, now - mostLead);
    for (; this.#silentUntil < now; this.#silentUntil += bufferFrames / context.sampleRate) {
      source(bufferFrames);
    }
  }
}
