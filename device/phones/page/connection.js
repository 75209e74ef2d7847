// The stream of views from the gadget, which comes back by itself after any break.

/** @import { Trouble, View } from "./types.js" */

import { BASE, NO_COOKIE } from "./taps.js";

// The gadget pings after 5 s of silence, or after 1.5 s if this phone shows a clock.
const SILENCE_MS = 7000;
const SILENCE_WITH_CLOCK_MS = 3000;
const RETRY_MS = 700;
const RETRY_AFTER_REFUSAL_MS = 3000;
const WRONG_CODE = 404;

export class Connection {
  /**
   * @param {(view: View) => void} onView
   * @param {(trouble: Trouble) => void} onTrouble
   */
  constructor(onView, onTrouble) {
    this.onView = onView;
    this.onTrouble = onTrouble;
    /** @type {EventSource | null} */
    this.stream = null;
    /** @type {Trouble | null} */
    this.trouble = null;
    this.timer = 0;
    this.longestSilence = SILENCE_MS;
  }

  /** Connect now, and again whenever the phone wakes: a sleep can end a stream with no event. */
  start() {
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) {
        this.sleep();
      } else {
        this.wake();
      }
    });
    addEventListener("pageshow", (event) => {
      if (event.persisted) {
        this.wake();
      }
    });
    addEventListener("online", () => this.retry());
    addEventListener("offline", () => this.retry());
    this.open();
  }

  /** What is on show now may be a secret from whoever wakes the phone. */
  sleep() {
    if (this.stream?.readyState === EventSource.CONNECTING) {
      this.close("lost");
    }
    this.onTrouble(this.trouble ?? "lost");
  }

  /** One waking can bring two events, and the second stream could be replaced by the first. */
  wake() {
    if (this.stream?.readyState !== EventSource.CONNECTING) {
      this.open();
    }
  }

  open() {
    this.close("lost");
    const stream = new EventSource(`${BASE}/events`);
    stream.addEventListener("open", () => this.checkAccess());
    stream.addEventListener("view", (event) => this.receive(JSON.parse(event.data)));
    stream.addEventListener("ping", () => this.retryIn(this.longestSilence));
    stream.addEventListener("replaced", () => this.close("replaced"));
    stream.addEventListener("error", () => this.fail(stream.readyState === EventSource.CLOSED));
    this.stream = stream;
    this.longestSilence = SILENCE_MS;
    this.retryIn(SILENCE_MS);
  }

  /** @param {Trouble} trouble */
  close(trouble) {
    clearTimeout(this.timer);
    this.stream?.close();
    this.stream = null;
    this.trouble = trouble;
    this.onTrouble(trouble);
  }

  /** @param {View} view */
  receive(view) {
    this.longestSilence = view.seconds === null ? SILENCE_MS : SILENCE_WITH_CLOCK_MS;
    this.retryIn(this.longestSilence);
    this.trouble = null;
    if (!document.hidden) {
      this.onView(view);
    }
  }

  /** @param {boolean} wasRefused */
  fail(wasRefused) {
    this.close("lost");
    this.retryIn(wasRefused ? RETRY_AFTER_REFUSAL_MS : RETRY_MS);
    if (wasRefused) {
      this.checkAccess();
    }
  }

  /** A stream does not say why it was refused, nor whether taps will be, so ask. */
  async checkAccess() {
    const answer = await fetch(`${BASE}/cookie`).catch(() => null);
    if (answer?.status === WRONG_CODE) {
      // This address now gives the page that asks for the code.
      location.reload();
    } else if (answer?.status === NO_COOKIE && this.stream) {
      this.close("no_cookies");
    }
  }

  /** @param {number} milliseconds */
  retryIn(milliseconds) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.retry(), milliseconds);
  }

  /** Only a player's own act takes the game back from a newer tab, and a hidden tab never does. */
  retry() {
    if (this.trouble === "replaced") {
      return;
    }
    if (document.hidden) {
      this.close("lost");
    } else {
      this.open();
    }
  }
}
