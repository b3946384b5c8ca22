/** The sounds of cards, made on the spot from noise so that there is nothing to download. */

import { prefers } from "../lib/preferences.js";

/**
 * Each sound is a series of strokes: a card sliding on felt, and then snapping down. `gap` is the
 * time between them, in seconds, and `notes` chime afterwards, in hertz.
 * @type {Record<"move" | "draw" | "deal" | "run" | "win", {strokes: number, gap: number, notes: number[]}>}
 */
const SOUNDS = {
  move: { strokes: 1, gap: 0, notes: [] },
  draw: { strokes: 2, gap: 0.035, notes: [] },
  deal: { strokes: 10, gap: 0.045, notes: [] },
  run: { strokes: 13, gap: 0.022, notes: [784] },
  win: { strokes: 30, gap: 0.018, notes: [523, 659, 784, 1047] },
};

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioBuffer | undefined} */
let noise;

/** A browser suspends audio that began before any gesture, and iOS after a call or a locked screen. */
function resume() {
  if (audio && audio.state !== "running") audio.resume().catch(() => {});
}

// Safari resumes only during a gesture, and some sounds come later, with the server's reply.
for (const gesture of ["pointerup", "touchend", "keydown"]) addEventListener(gesture, resume, true);

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (!prefers("sound")) return;
  const context = (audio ??= new AudioContext());
  const buffer = (noise ??= whiteNoise(context));
  resume();
  const { strokes, gap, notes } = SOUNDS[name];

  /** @type {(at: number, filter: BiquadFilterOptions, shape: number[]) => void} */
  const rustle = (at, filter, shape) => {
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(new BiquadFilterNode(context, filter)).connect(envelope(context, at, shape));
    source.start(at, Math.random() * 0.8, 0.2);
  };
  for (let stroke = 0; stroke < strokes; stroke += 1) {
    // No two cards sound quite alike.
    const at = context.currentTime + (stroke + Math.random() * 0.3) * gap;
    const pitch = 0.85 + Math.random() * 0.3;
    rustle(at, { type: "bandpass", frequency: 4200 * pitch, Q: 0.6 }, [0.05, 0.03, 0.04]);
    rustle(at + 0.035, { type: "bandpass", frequency: 1900 * pitch, Q: 0.9 }, [0.45, 0.001, 0.03]);
    if (stroke === strokes - 1)
      rustle(at + 0.035, { type: "lowpass", frequency: 260 }, [1.2, 0.003, 0.08]);
  }
  notes.forEach((frequency, index) => {
    const at = context.currentTime + strokes * gap + index * 0.11;
    const tone = new OscillatorNode(context, { frequency });
    tone.connect(envelope(context, at, [0.06, 0.01, 0.7]));
    tone.start(at);
    tone.stop(at + 0.8);
  });
}

/**
 * A way to the speakers that swells and dies away.
 * @param {AudioContext} context
 * @param {number} at
 * @param {number[]} shape The peak, and the seconds that it takes to rise and to fall.
 */
function envelope(context, at, [peak, rise, fall]) {
  const volume = new GainNode(context, { gain: 0 });
  volume.gain
    .setValueAtTime(0, at)
    .linearRampToValueAtTime(peak, at + rise)
    .exponentialRampToValueAtTime(0.0005, at + rise + fall);
  volume.connect(context.destination);
  return volume;
}

/** @param {AudioContext} context */
function whiteNoise({ sampleRate }) {
  const second = new AudioBuffer({ length: sampleRate, sampleRate });
  second.getChannelData(0).forEach((_, index, samples) => (samples[index] = Math.random() * 2 - 1));
  return second;
}
