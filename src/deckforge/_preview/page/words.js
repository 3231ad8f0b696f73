// How the page puts numbers, sizes, papers and languages.

const languages = new Intl.DisplayNames(["en-GB"], { type: "language", languageDisplay: "standard" });

export const counted = (number, noun) => `${number.toLocaleString("en-GB")} ${noun}${number === 1 ? "" : "s"}`;

export const capitalised = (name) => name.charAt(0).toUpperCase() + name.slice(1);

export const inMillimetres = (size) => `${size.map((points) => +((points / 72) * 25.4).toFixed(1)).join(" × ")} mm`;

export const KIND_NAMES = { cards: "Card sheets", boards: "Boards", rulebook: "Rulebook", booklet: "Booklet", box: "Box" };

export const kindName = (kind, book) => [KIND_NAMES[kind] ?? kind, book].filter(Boolean).join(": ");

export function languageName(tag) {
  try {
    return languages.of(tag);
  } catch {
    return tag;
  }
}

// So that "cafe" finds "Café", "massband" finds "Maßband", and what a keyboard types finds what a word processor did.
export const folded = (text) =>
  text
    .replace(/[‘’‚ʼʻ`´′]/g, "'")
    .replace(/[“”„«»]/g, '"')
    .normalize("NFKD")
    // Accents, Hebrew and Arabic vowel marks, and what only stretches or parts a word.
    .replace(/[\u0300-\u036f\u0591-\u05bd\u05bf-\u05c7\u0610-\u061a\u0640\u064b-\u065f\u0670\p{Cf}]/gu, "")
    .replace(/[‐–—−]/g, "-")
    .toLowerCase()
    .replace(/[ßøłđıæœς]/g, (letter) => PLAIN[letter]);

const PLAIN = { ß: "ss", ø: "o", ł: "l", đ: "d", ı: "i", æ: "ae", œ: "oe", ς: "σ" };

// Keeps right-to-left words in their quotes, where they would take the punctuation around them along.
export const withQuotesApart = (message) =>
  message.replace(/"([^"]*)"/g, (whole, words) => (/[\u0590-\u08ff]/.test(words) ? `"\u2068${words}\u2069"` : whole));
