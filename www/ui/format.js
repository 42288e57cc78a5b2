// Counts and times in the reader's convention.

/** @type {Map<string, Intl.NumberFormat>} Formats are slow to make. */
const formats = new Map();

/**
 * @param {number} value
 * @param {string} lang
 * @param {Intl.NumberFormatOptions} options
 */
function format(value, lang, options) {
  const key = lang + JSON.stringify(options);
  const known = formats.get(key) ?? new Intl.NumberFormat(lang, options);
  formats.set(key, known);
  return known.format(value);
}

/**
 * Three digits and a word: 1.23 million, 123万.
 * @param {number} value
 * @param {string} lang
 */
export const roughly = (value, lang) =>
  format(value, lang, {
    notation: value >= (lang === "ja" ? 1e4 : 1e6) ? "compact" : "standard",
    compactDisplay: "long",
    maximumSignificantDigits: 3,
  });

/**
 * In words where that loses nothing, and else in full.
 * @param {number} value
 * @param {string} lang
 */
export const exactly = (value, lang) =>
  Number(value.toPrecision(3)) === value ? roughly(value, lang) : format(value, lang, {});

/** @type {[unit: string, milliseconds: number][]} */
const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
  ["second", 1000],
];

/**
 * @param {number} milliseconds
 * @param {string} lang
 */
export function duration(milliseconds, lang) {
  const [unit, size] = UNITS.find(([, size]) => milliseconds >= size) ?? ["millisecond", 1];
  return format(milliseconds / size, lang, { style: "unit", unit, maximumSignificantDigits: 2 });
}
