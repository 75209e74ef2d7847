// Text that is as large as fits its box. The style sheet gives the box and the largest size.

import { find } from "./elements.js";

// A phone that zooms has fewer pixels across than this, and larger ones.
const NARROWEST_PHONE = 320;
const SMALLEST_PIXELS = 11;
const SMALLEST_WHOLE_PIXELS = 14;
const SMALLEST_WHOLE_SHARE = 0.3;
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
 * Make a label smaller until it fits. Words stay whole unless that would make them hard to read.
 * @param {Element} box
 */
function fit(box) {
  const label = find("span", box);
  label.style.fontSize = "";
  label.classList.remove("broken");
  if (getComputedStyle(label).position !== "absolute") {
    return;
  }
  let size = parseFloat(getComputedStyle(box).fontSize);
  const { clientWidth, clientHeight } = document.documentElement;
  const across = Math.min(clientWidth, clientHeight, NARROWEST_PHONE);
  const smallest = (SMALLEST_PIXELS * across) / NARROWEST_PHONE;
  const smallestWhole = Math.max(SMALLEST_WHOLE_PIXELS, size * SMALLEST_WHOLE_SHARE);
  while (label.offsetHeight > box.clientHeight || label.scrollWidth > box.clientWidth) {
    if (size * STEP < smallestWhole && !label.classList.contains("broken")) {
      label.classList.add("broken");
    } else if (size * STEP < smallest) {
      return;
    } else {
      size *= STEP;
      label.style.fontSize = `${size}px`;
    }
  }
}
