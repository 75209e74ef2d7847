// Draws a whole view, or else the reason why there is none.

/** @import { Trouble, View, Words } from "./types.js" */

import { settleMovedButtons, setUse } from "./buttons.js";
import { copiesIn, find, setIcon, setText } from "./elements.js";
import { setFittedText } from "./fitting.js";
import { showHand } from "./hand.js";
import { closeJoinCode, setJoinCode } from "./join.js";
import { sendTap } from "./taps.js";
import { showField } from "./typing.js";

const KINDS_WITH_ICONS = ["correct", "swap", "start"];
// These lie apart from the buttons of play, which come up just after them or just before.
const KINDS_AT_THE_TOP = ["start", "stand_up"];
// A prompt takes one more share of the card from its picture for this many characters.
const LONG_PROMPT = 30;

const game = find("#game");
/** @type {Words} */
let words = JSON.parse(document.body.dataset.words ?? "");
/** @type {Element | null} */
let focusedBeforeTrouble = null;

/**
 * @param {View} view
 * @param {string} [hint] Takes the place of the message until the view is next drawn.
 */
export function showView(view, hint) {
  if (view.name !== game.dataset.view) {
    closeJoinCode();
  }
  game.hidden = false;
  find("#trouble").hidden = true;
  game.dataset.view = view.name;
  game.dataset.mood = hint ? "urgent" : view.mood;
  showWords(view);
  showHeader(view);
  setText(find("#headline"), view.headline);
  setFittedText(find("#message"), hint ?? view.message);
  showField(view);
  showRows(view.rows);
  const atTheTop = view.buttons.filter((button) => KINDS_AT_THE_TOP.includes(button.kind));
  showButtons(find("#top-buttons"), atTheTop);
  showButtons(find("#buttons"), view.buttons.filter((button) => !atTheTop.includes(button)));
  showHand(view.hand, view.words, (newHint) => showView(view, newHint));
  showCard(view.card);
  settleMovedButtons();
  if (focusedBeforeTrouble instanceof HTMLElement) {
    focusedBeforeTrouble.focus({ preventScroll: true });
    focusedBeforeTrouble = null;
  }
}

/**
 * The game is put away, since this phone may be in the Guesser's hands before it hears more.
 * @param {Trouble} trouble
 */
export function showTrouble(trouble) {
  if (!game.hidden) {
    focusedBeforeTrouble = document.activeElement;
  }
  showCard(null);
  closeJoinCode();
  game.hidden = true;
  settleMovedButtons();
  find("#trouble").hidden = false;
  find("#dots").hidden = trouble !== "lost";
  find("#play-here").hidden = trouble === "lost";
  setText(find("#play-here"), words.play_here);
  setText(find("#trouble-headline"), words[trouble] ?? "");
  setText(find("#trouble-help"), words[`${trouble}_help`] ?? "");
}

/** @param {View} view */
function showWords(view) {
  words = view.words;
  document.documentElement.lang = view.language;
  for (const element of document.querySelectorAll("[data-word]")) {
    setText(element, words[element.getAttribute("data-word") ?? ""]);
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", words[element.getAttribute("data-label") ?? ""]);
  }
}

/** @param {View} view */
function showHeader(view) {
  find("header").dataset.color = view.color ?? "";
  setIcon(find("#own-shape"), view.color);
  setFittedText(find("#title"), view.title || "Pantobox");
  find("#corner").hidden = !view.corner;
  setFittedText(find("#corner"), view.corner);
  setJoinCode(view.join);
  find("#clock").hidden = view.seconds === null;
  setText(find("#seconds"), String(view.seconds ?? ""));
  setText(find("#seconds-word"), view.seconds_word);
}

/** @param {View["rows"]} rows */
function showRows(rows) {
  copiesIn(find("#rows"), "#row-template", rows.length).forEach((item, index) => {
    setText(find("span", item), rows[index].label);
    setText(find("b", item), rows[index].value);
  });
}

/** @param {View["card"]} card */
function showCard(card) {
  game.classList.toggle("has-card", card !== null);
  find("#card").hidden = !card;
  find("#picture").hidden = !card?.picture;
  find("#picture").style.backgroundImage = card?.picture ? `url("${card.picture}")` : "";
  find("#card-text").style.flexGrow = String(1 + (card?.text.length ?? 0) / LONG_PROMPT);
  setFittedText(find("#card-text"), card?.text ?? "");
}

/**
 * @param {HTMLElement} group
 * @param {View["buttons"]} wanted
 */
function showButtons(group, wanted) {
  const buttons = copiesIn(group, "#button-template", wanted.length);
  wanted.forEach(({ label, kind, seat, color, enabled, cards, moment }, index) => {
    const button = buttons[index];
    button.dataset.kind = kind;
    button.dataset.color = color ?? "";
    setIcon(find(".icon", button), KINDS_WITH_ICONS.includes(kind) ? kind : color);
    setFittedText(find(".fitted", button), label);
    setUse(button, {
      // The moment is left out, so that the buzzer does not make CORRECT ignore a last-second tap.
      meaning: [label, kind, seat, cards].join(),
      enabled,
      onTap: () => sendTap({ kind, seat, cards, moment }),
    });
  });
}
