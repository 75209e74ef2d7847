// The code that a phone shows to its neighbor, since the one on the panel is small.

/** @import { Join } from "./types.js" */

import { find, setText } from "./elements.js";

// A camera needs this many light modules around a QR code.
const MARGIN = 4;

const dialog = /** @type {HTMLDialogElement} */ (find("#join"));
find("#invite").onclick = () => dialog.showModal();
find("#join-close").onclick = closeJoinCode;

export function closeJoinCode() {
  dialog.close();
}

/** @param {Join | null} join */
export function setJoinCode(join) {
  find("#invite").hidden = !join;
  if (!join) {
    closeJoinCode();
    return;
  }
  const size = join.code.length + 2 * MARGIN;
  const squares = join.code.flatMap((row, y) =>
    [...row].map((module, x) => (module === "#" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  find("#join-code").setAttribute("viewBox", `${-MARGIN} ${-MARGIN} ${size} ${size}`);
  find("#join-code path").setAttribute("d", squares.join(""));
  setText(find("#join-url"), join.url);
}
