/** A few quiet sounds, made on the spot so that there is nothing to download. */

import { prefers } from "../lib/preferences.js";

/** Each sound's notes, in hertz, and how long each rings, in seconds. */
const SOUNDS = {
  move: { notes: [190], ring: 0.06 },
  deal: { notes: [210, 200, 190, 180], ring: 0.05 },
  run: { notes: [523, 659, 784], ring: 0.25 },
  win: { notes: [523, 659, 784, 1047, 784, 1047], ring: 0.4 },
};

/** @type {AudioContext | undefined} */
let audio;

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
  resume();
  const { notes, ring } = SOUNDS[name];
  notes.forEach((frequency, index) => {
    const start = context.currentTime + index * Math.min(ring, 0.11);
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + ring);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + ring);
  });
}
