// The text field. With the first letter, the rest of the game makes way for it. Afterwards the
// page is loaded afresh, or else an iPhone would offer to undo the typing whenever it is shaken.

/** @import { View } from "./types.js" */

import { isDoubleTap, settleMovedButtons, setUse } from "./buttons.js";
import { find, setText } from "./elements.js";
import { sendTap } from "./taps.js";

const game = find("#game");
const form = find("#typing");
const input = /** @type {HTMLInputElement} */ (find("#text"));

/** @type {Map<string, {text: string, sentAs?: string}>} For each kind of field, across loads. */
const drafts = new Map(history.state);

/** @param {View} view */
export function showField({ field, text_taken }) {
  for (const [kind, draft] of drafts) {
    if (draft.sentAs === text_taken) {
      drafts.delete(kind);
      history.replaceState([...drafts], "");
    }
  }
  if (game.classList.contains("is-typing") && field?.kind !== input.name) {
    stopTyping();
  }
  game.classList.toggle("has-field", field !== null);
  form.hidden = !field;
  if (field) {
    input.name = field.kind;
    input.dataset.longest = String(field.longest);
    setText(find("#field-label"), field.label);
    setText(find("#send"), field.button);
    showProblem(field.problem);
    showDraft();
  }
}

/** @param {string} reason On a small screen it may come up below the fold. */
function showProblem(reason) {
  const problem = find("#problem");
  const isNew = reason !== "" && reason !== problem.textContent;
  setText(problem, reason);
  if (isNew) {
    problem.scrollIntoView({ block: "nearest" });
  }
}

/** To set a text that is already there would disturb the keyboard. */
function showDraft() {
  const text = drafts.get(input.name)?.text ?? "";
  if (input.value !== text) {
    input.value = text;
  }
  setText(find("#length"), `${[...text].length}/${input.dataset.longest}`);
}

function send() {
  const text = input.value;
  const sentAs = sendTap({ kind: input.name, seat: null, cards: [], moment: "", text });
  drafts.set(input.name, { text, sentAs });
}

function stopTyping() {
  game.classList.remove("is-typing");
  history.replaceState([...drafts], "");
  location.reload();
}

input.addEventListener("input", () => {
  drafts.set(input.name, { text: input.value });
  game.classList.add("is-typing");
  showDraft();
  settleMovedButtons();
});

// The keyboard's own key need not wait for the button to settle.
form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!isDoubleTap(form)) {
    send();
  }
});

setUse(find("#send"), { meaning: "", enabled: true, onTap: send });
setUse(find("#stop-typing"), { meaning: "", enabled: true, onTap: stopTyping });
