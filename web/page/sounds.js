// Ogg files, decoded by the browser and kept for as long as the engine has them open.

const stillDecoding = -1;
const failed = -2;

/** @typedef {{ users: number, frames: number, channels: Float32Array[] }} Sound */

export class Sounds {
  /** @type {Map<string, Sound>} */
  #open = new Map();
  /** Settles when all that was opened so far is decoded. @type {Promise<unknown>} */
  ready = Promise.resolve();

  /** @type {(key: string, bytes: ArrayBuffer, rate: number) => void} */
  open(key, bytes, rate) {
    const sound = this.#open.get(key) ?? { users: 0, frames: stillDecoding, channels: [] };
    this.#open.set(key, sound);
    if (sound.users++ === 0) this.ready = Promise.all([this.ready, decode(sound, bytes, rate)]);
  }

  /** @param {string} key */
  close(key) {
    const sound = this.#open.get(key);
    if (sound && --sound.users === 0) this.#open.delete(key);
  }

  /** @param {string} key */
  frames(key) {
    return this.#open.get(key)?.frames ?? failed;
  }

  /**
   * Fills `samples`, frame after frame.
   * @type {(key: string, first: number, channels: number, samples: Float32Array) => void}
   */
  read(key, first, channels, samples) {
    for (let channel = 0; channel < channels; ++channel) {
      const source = this.#open.get(key)?.channels[channel];
      for (let from = first, to = channel; to < samples.length; to += channels) {
        samples[to] = source?.[from++] ?? 0;
      }
    }
  }
}

/** @type {(sound: Sound, bytes: ArrayBuffer, rate: number) => Promise<void>} */
async function decode(sound, bytes, rate) {
  try {
    // A context at the file's own rate does not resample it.
    const buffer = await new OfflineAudioContext(1, 1, rate).decodeAudioData(bytes);
    sound.channels = Array.from({ length: buffer.numberOfChannels }, (_, at) =>
      buffer.getChannelData(at),
    );
    sound.frames = buffer.length;
  } catch {
    sound.frames = failed; // The engine reports it, with the file's name.
  }
}
