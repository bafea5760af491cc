// Plays the samples and vibrations that frontend/app/core/cues.cpp makes.

/** A sound that could not start within this time no longer belongs to its move. */
const LATE_MS = 300;
/** A running context keeps the sound device awake. */
const IDLE_MS = 20_000;

/** @param {import('./bridge.js').Bridge} bridge */
export function connectSound(bridge) {
  /** @type {AudioContext | undefined} */
  let context;
  let idle = 0;

  /** @param {AudioContext} audio */
  function wake(audio) {
    clearTimeout(idle);
    idle = setTimeout(() => audio.suspend().catch(() => {}), IDLE_MS);
    return audio.resume();
  }

  /** @param {Float32Array<ArrayBuffer>} samples @param {number} sampleRate */
  async function play(samples, sampleRate) {
    const asked = performance.now();
    // Opening the device takes a while, so the move is drawn first.
    if (!context) await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    context ??= new AudioContext();
    await wake(context);
    if (performance.now() - asked > LATE_MS) return;
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start();
  }

  bridge.handle({
    play(vibration, [sampleRate], bytes) {
      // Before the first gesture a browser refuses both, with a warning.
      if (!navigator.userActivation?.hasBeenActive) return;
      if (vibration) navigator.vibrate?.(vibration.trim().split(' ').map(Number));
      // Without a sound device, the game goes on in silence.
      if (bytes.length > 0) play(new Float32Array(bytes.slice().buffer), sampleRate).catch(() => {});
    },
  });

  // Safari starts a context only from within a gesture.
  for (const gesture of ['pointerup', 'keydown'])
    addEventListener(gesture, () => context && context.state !== 'running' && wake(context).catch(() => {}), true);
}
