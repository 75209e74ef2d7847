// When a button takes a tap. None is ever `disabled`, which would cost it the focus.

const FRESH_MS = 500;

/** @type {WeakMap<HTMLElement, {meaning: string, enabled: boolean, timer?: number}>} */
const states = new WeakMap();

/**
 * Say what a button stands for and does. When its `meaning` changes it ignores taps for a moment,
 * since a finger may already be on its way to what was there before.
 * @param {HTMLElement} button
 * @param {{meaning: string, enabled: boolean, onTap: () => void}} use
 */
export function setUse(button, { meaning, enabled, onTap }) {
  const state = states.get(button) ?? { meaning: "", enabled };
  const markIfUsable = () => {
    const isUsable = state.enabled && !button.classList.contains("fresh");
    button.setAttribute("aria-disabled", String(!isUsable));
  };
  if (meaning !== state.meaning) {
    button.classList.add("fresh");
    clearTimeout(state.timer);
    state.timer = setTimeout(() => {
      button.classList.remove("fresh");
      markIfUsable();
    }, FRESH_MS);
  }
  state.meaning = meaning;
  state.enabled = enabled;
  states.set(button, state);
  markIfUsable();
  button.onclick = () => {
    if (button.getAttribute("aria-disabled") === "false") {
      onTap();
    }
  };
}
