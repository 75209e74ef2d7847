// When a button takes a tap: once, and only from a finger that can have been aimed at it.
// No button is ever `disabled`, which would cost it the focus.

// It takes about this long to see that something has changed, and to stop one's hand.
const SETTLE_MS = 1000;
// A button that has moved further than this may lie where another one was.
const NUDGE_PIXELS = 20;

/** @typedef {{meaning: string, enabled: boolean, onTap: () => void}} Use */
/** @typedef {{use: Use, left: number, top: number, settledAt: number, timer: number}} State */

/** @type {WeakMap<HTMLElement, State>} */
const states = new WeakMap();
/** @type {{button: HTMLElement, at: number} | null} */
let lastTap = null;
/** @type {number | null} A click that comes from a keyboard has no finger. */
let fingerDownAt = null;

addEventListener("pointerdown", () => (fingerDownAt = performance.now()));
addEventListener("pointercancel", () => (fingerDownAt = null));
addEventListener("click", () => (fingerDownAt = null));
addEventListener("input", () => (lastTap = null));
addEventListener("resize", settleMovedButtons);

/**
 * Say what a button stands for and does. With a new `meaning`, it has to settle first.
 * @param {HTMLElement} button
 * @param {Use} use
 */
export function setUse(button, use) {
  const known = states.get(button);
  const state = known ?? { use, left: 0, top: 0, settledAt: 0, timer: 0 };
  if (use.meaning !== known?.use.meaning) {
    settle(button, state);
  }
  state.use = use;
  states.set(button, state);
  light(button, state);
  button.onclick = () => {
    const wasAimed = (fingerDownAt ?? performance.now()) >= state.settledAt;
    if (use.enabled && wasAimed && !isDoubleTap(button)) {
      use.onTap();
    }
  };
}

/** Call this when the page has been laid out anew. To be shown or hidden is to move too. */
export function settleMovedButtons() {
  for (const button of document.querySelectorAll("button")) {
    const state = states.get(button);
    const { offsetLeft: left, offsetTop: top } = button;
    if (state && Math.hypot(left - state.left, top - state.top) > NUDGE_PIXELS) {
      Object.assign(state, { left, top });
      settle(button, state);
    }
  }
}

/**
 * Note a tap, and say whether it only repeats the one before.
 * @param {HTMLElement} button
 */
export function isDoubleTap(button) {
  const at = fingerDownAt ?? performance.now();
  if (lastTap?.button === button && at < lastTap.at + SETTLE_MS) {
    return true;
  }
  lastTap = { button, at };
  return false;
}

/**
 * Take no taps for a moment, since a finger may be on its way to what was here before.
 * @param {HTMLElement} button
 * @param {State} state
 */
function settle(button, state) {
  state.settledAt = Infinity;
  light(button, state);
  clearTimeout(state.timer);
  state.timer = setTimeout(() => {
    state.settledAt = performance.now();
    light(button, state);
  }, SETTLE_MS);
}

/**
 * @param {HTMLElement} button
 * @param {State} state
 */
function light(button, { use, settledAt }) {
  button.setAttribute("aria-disabled", String(!use.enabled || settledAt === Infinity));
}
