// The game's windowing library takes a pen for a mouse, which the flag switch does not apply to. This makes it a finger.

/** @param {HTMLCanvasElement} canvas */
export function treatPenAsFinger(canvas) {
  let isTipDown = false;

  /** @param {PointerEvent} event */
  function passOn(event) {
    if (event.pointerType !== "pen" || event.target !== canvas) return;
    // While it hovers, or its side button is held, it stays a mouse.
    if (event.type === "pointerdown") isTipDown = event.button === 0;
    if (!isTipDown) return;
    isTipDown = event.type === "pointerdown" || event.type === "pointermove";
    event.stopPropagation();
    const { pointerId, clientX, clientY, pressure, button, buttons } = event;
    const finger = { pointerId, clientX, clientY, pressure, button, buttons, pointerType: "touch", bubbles: true };
    // The library reads a move only from the events that it joins.
    canvas.dispatchEvent(new PointerEvent(event.type, { ...finger, coalescedEvents: [event] }));
  }

  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    addEventListener(type, passOn, { capture: true });
  }
}
