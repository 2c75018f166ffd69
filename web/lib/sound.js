// Small, soft sounds, made on the spot.

import { setting } from "./settings.js";

/** Each sound is a run of pitches, in hertz. */
const SOUNDS = {
  move: [392],
  reply: [330],
  capture: [523, 659],
  win: [523, 659, 784, 1047],
  end: [440, 392, 330],
  refuse: [165],
  notify: [659, 880],
};
const NOTE_SECONDS = 0.09;

/** @typedef {keyof typeof SOUNDS} Sound */

/** @type {AudioContext | undefined} */
let context;

/**
 * Plays a sound, unless sound is off or the browser does not allow it yet.
 * @param {Sound} name
 */
export function playSound(name) {
  // eslint-disable-next-line ninefold/script-support -- A browser without it just stays silent.
  if (setting("sound") === "off" || navigator.userActivation?.hasBeenActive === false) return;
  // Opening the audio device can take a while, so the board is painted first.
  requestAnimationFrame(() => setTimeout(() => ring(SOUNDS[name])));
}

/** @param {number[]} pitches */
function ring(pitches) {
  if (!window.AudioContext) return;
  const audio = (context ??= new AudioContext());
  if (audio.state === "suspended") void audio.resume();
  const decay = pitches.length > 1 ? 0.35 : 0.1;
  pitches.forEach((frequency, index) => {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.12, start + 0.004);
    volume.gain.exponentialRampToValueAtTime(0.0005, start + decay);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + decay);
  });
}
