// A hand of Hilarium. A tap chooses a card, and the next plays it to a partner, the pot or a twin.

/** @import { Hand, Words } from "./types.js" */

import { setUse } from "./buttons.js";
import { copiesIn, find, setIcon, setText } from "./elements.js";
import { setFittedText } from "./fitting.js";
import { sendTap } from "./taps.js";

/** @type {{index: number, text: string} | null} */
let chosen = null;
/** @type {{from: Hand, card: string} | null} */
let lastShown = null;
/** @type {(hint?: string) => void} */
let redraw;

/**
 * @param {Hand | null} hand
 * @param {Words} words
 * @param {(hint?: string) => void} onChange Draws the view again, with any hint for its message.
 */
export function showHand(hand, words, onChange) {
  redraw = onChange;
  if (chosen && hand?.places[chosen.index]?.text !== chosen.text) {
    chosen = null;
  }
  find("#hand").hidden = !hand;
  find("#hand").classList.toggle("has-choice", chosen !== null);
  if (hand) {
    showPartners(hand, words);
    showPlaces(hand, words);
    showPot(hand, words);
  }
}

/**
 * @param {Hand} hand
 * @param {Words} words
 */
function showPlaces(hand, words) {
  const buttons = copiesIn(find("#cards"), "#button-template", hand.places.length);
  const offered = hand.places.findIndex((place) => place.text && place.text === hand.offered);
  hand.places.forEach((place, index) => {
    const button = buttons[index];
    button.classList.toggle("empty", !place.text);
    button.classList.toggle("gotcha", place.is_gotcha);
    button.classList.toggle("offered", index === offered);
    button.setAttribute("aria-pressed", String(index === chosen?.index));
    button.setAttribute("aria-label", place.text || words.empty_place);
    setIcon(find(".icon", button), null);
    setText(find("small", button), place.is_gotcha ? words.gotcha_help : "");
    setFittedText(find(".fitted", button), place.text);
    setUse(button, {
      meaning: place.text,
      enabled: hand.enabled && place.text !== "" && !place.is_gotcha,
      onTap: () => tapPlace(hand, index),
    });
  });
}

/**
 * @param {Hand} hand
 * @param {Words} words
 */
function showPartners(hand, words) {
  const group = find("#partners");
  group.dataset.count = String(hand.partners.length);
  const buttons = copiesIn(group, "#button-template", hand.partners.length);
  hand.partners.forEach((partner, index) => {
    const button = buttons[index];
    button.setAttribute("aria-pressed", String(partner.seat === hand.offered_to));
    setIcon(find(".icon", button), partner.color);
    setFittedText(find(".fitted", button), partner.label);
    setUse(button, {
      meaning: partner.label,
      enabled: hand.enabled && partner.enabled,
      // A card that is held out to the wrong person goes to the right one with a single tap.
      onTap: () => play(hand, "show", partner.seat, chosen?.text ?? heldOut(hand), words),
    });
  });
}

/**
 * @param {Hand} hand
 * @param {Words} words
 */
function showPot(hand, words) {
  const pot = find("#pot");
  pot.classList.toggle("pointed-to", hand.points_to_pot);
  setText(find("#pot-label"), hand.pot_label);
  setFittedText(find("#ante"), hand.ante);
  setUse(pot, {
    meaning: hand.ante,
    enabled: hand.enabled && hand.pot_is_open,
    onTap: () => play(hand, "pot", null, chosen?.text ?? "", words),
  });
}

/**
 * The card that is being offered, if any. On a slow link, the view is behind the player's taps.
 * @param {Hand} hand
 */
function heldOut(hand) {
  const isOpen = hand.offered || hand === lastShown?.from;
  return isOpen ? (lastShown?.card ?? hand.offered) : "";
}

/**
 * Going from one card to a different one is a change of mind, and must not count as a miss.
 * @param {Hand} hand
 * @param {number} index
 */
function tapPlace(hand, index) {
  const { places, moment } = hand;
  const { text } = places[index];
  if (chosen?.index === index) {
    chosen = null;
  } else if (chosen?.text === text) {
    sendTap({ kind: "pair", seat: null, cards: [text, text], moment });
    chosen = null;
  } else {
    chosen = { index, text };
    if (heldOut(hand) && heldOut(hand) !== text) {
      sendTap({ kind: "withdraw", seat: null, cards: [], moment });
    }
  }
  redraw();
}

/**
 * @param {Hand} hand
 * @param {"show" | "pot"} kind
 * @param {number | null} seat
 * @param {string} card
 * @param {Words} words
 */
function play(hand, kind, seat, card, words) {
  if (card) {
    sendTap({ kind, seat, cards: [card], moment: hand.moment });
    lastShown = kind === "show" ? { from: hand, card } : null;
    chosen = null;
    redraw();
  } else {
    redraw(words.card_first);
  }
}
