// Sending taps to the gadget. What comes of a tap arrives as a new view.

/** @import { Tap } from "./types.js" */

export const BASE = location.pathname.replace(/\/$/, "");

// A tap that arrived any later than this would surprise its player.
const GIVE_UP_MS = 4000;
const ANSWER_MS = 1500;
const RETRY_MS = 300;
export const NO_COOKIE = 403;
const SLOW_DOWN = 429;

let lastSending = Promise.resolve();
/** @type {{id: string, content: string} | null} */
let newestUnanswered = null;

/**
 * Send a tap after those before it, so that a retry cannot overtake a change of mind.
 * A player who taps again because nothing has happened yet still means one tap.
 * @param {Tap} tap
 * @returns {string} The id under which it goes.
 */
export function sendTap(tap) {
  const content = JSON.stringify(tap);
  if (content === newestUnanswered?.content) {
    return newestUnanswered.id;
  }
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  newestUnanswered = { id, content };
  const body = JSON.stringify({ id, ...tap });
  const giveUpAt = Date.now() + GIVE_UP_MS;
  lastSending = lastSending.then(async () => {
    while (Date.now() < giveUpAt && !(await isAnswered(body))) {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    if (newestUnanswered?.id === id) {
      newestUnanswered = null;
    }
  });
  return id;
}

/** @param {string} body */
async function isAnswered(body) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), ANSWER_MS);
  try {
    const { status } = await fetch(`${BASE}/tap`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body,
      signal: patience.signal,
    });
    if (status === NO_COOKIE) {
      // It has been deleted in mid-game, and the page comes with a new one.
      location.reload();
    }
    return status !== SLOW_DOWN && status < 500;
  } catch {
    return false;
  } finally {
    clearTimeout(timer);
  }
}
