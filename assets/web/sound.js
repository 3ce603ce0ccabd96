// A browser keeps sound suspended until it is resumed during a gesture. The game's glue takes
// `AudioContext` as it loads, so this must be imported before it.

if (window.AudioContext) {
  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      for (const gesture of ["pointerdown", "pointerup", "touchend", "keydown"]) {
        addEventListener(gesture, () => this.state === "running" || this.resume().catch(() => {}), true);
      }
    }
  };
}
