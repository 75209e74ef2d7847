// Text that is as large as fits its box. The style sheet gives the box and the largest size.

import { find } from "./elements.js";

const SMALLEST_PIXELS = 11;
const STEP = 0.94;

const resizes = new ResizeObserver((entries) => {
  for (const entry of entries) {
    fit(entry.target);
  }
});

/**
 * @param {Element} box An element of the class `fitted`.
 * @param {string} text
 */
export function setFittedText(box, text) {
  const label = find("span", box);
  resizes.observe(box);
  if (label.textContent !== text) {
    label.textContent = text;
    fit(box);
  }
}

/**
 * A word is broken across lines only if no size is small enough to keep it whole.
 * @param {Element} box
 */
function fit(box) {
  const label = find("span", box);
  label.style.overflowWrap = "";
  if (!shrink(label, box)) {
    label.style.overflowWrap = "anywhere";
    shrink(label, box);
  }
}

/**
 * Make a label smaller until it fits, and say whether it does.
 * @param {HTMLElement} label
 * @param {Element} box
 */
function shrink(label, box) {
  label.style.fontSize = "";
  if (getComputedStyle(label).position !== "absolute") {
    return true;
  }
  let size = parseFloat(getComputedStyle(box).fontSize);
  while (label.offsetHeight > box.clientHeight || label.scrollWidth > box.clientWidth) {
    size *= STEP;
    if (size < SMALLEST_PIXELS) {
      return false;
    }
    label.style.fontSize = `${size}px`;
  }
  return true;
}
