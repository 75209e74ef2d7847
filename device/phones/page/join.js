// The code that a phone shows to its neighbor, since the one on the panel is small.

/** @import { Join } from "./types.js" */

import { settleMovedButtons } from "./buttons.js";
import { find, setText } from "./elements.js";

// A camera needs this many light modules around a QR code.
const MARGIN = 4;

find("#invite").onclick = () => showJoinCode(true);
find("#join-close").onclick = () => showJoinCode(false);

/** @param {boolean} isShown */
function showJoinCode(isShown) {
  find("#join").hidden = !isShown;
  find(isShown ? "#join-close" : "#invite").focus({ preventScroll: true });
  settleMovedButtons();
}

export function closeJoinCode() {
  find("#join").hidden = true;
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
