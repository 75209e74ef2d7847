// What the gadget and the page send each other. device/ui/phone.py says what each field means.

export interface Tap {
  kind: string;
  seat: number | null;
  cards: string[];
  moment: string;
  text?: string;
}

export interface Button {
  label: string;
  kind: string;
  seat: number | null;
  color: string | null;
  enabled: boolean;
  cards: string[];
  moment: string;
}

export interface Place {
  text: string;
  is_gotcha: boolean;
}

export interface Hand {
  places: Place[];
  partners: Button[];
  pot_label: string;
  ante: string;
  pot_is_open: boolean;
  points_to_pot: boolean;
  offered: string;
  offered_to: number | null;
  enabled: boolean;
  moment: string;
}

export interface Join {
  url: string;
  code: string[];
}

export type Words = Record<string, string>;

export interface View {
  name: "seats" | "waiting" | "hand" | "turn";
  title: string;
  color: string | null;
  corner: string;
  headline: string;
  message: string;
  mood: "plain" | "good" | "bad" | "urgent";
  seconds: number | null;
  seconds_word: string;
  hand: Hand | null;
  card: { text: string; picture: string } | null;
  rows: { label: string; value: string }[];
  buttons: Button[];
  field: { kind: string; label: string; button: string; longest: number; problem: string } | null;
  text_taken: string;
  language: string;
  join: Join | null;
  words: Words;
}

/** Why the page has no view to show. */
export type Trouble = "lost" | "replaced" | "no_cookies";
