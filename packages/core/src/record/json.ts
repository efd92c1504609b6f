// Both directions lean on the engine's own JSON. lossless-json, a parser in JavaScript, takes over
// ten times as long on a record of 4 MB with one long id, and holds 110 MB.

/** Stands before a number's digits on their way through `JSON.stringify`. No input can know it. */
const MARK = `exact${Math.random().toString(36).slice(2)}:`;
const MARKED = new RegExp(`"${MARK}([^"]+)"`, 'g');

/** Set while {@link stringifyJson} runs. */
let writing: { hasMarks: boolean } | undefined;

/** A JSON number that a double cannot hold, such as a 19-digit id. `String(it)` gives its digits. */
export class ExactNumber {
  constructor(readonly digits: string) {}

  /** The number as it was written. */
  toString(): string {
    return this.digits;
  }

  /** Plain `JSON.stringify` gets the nearest double. */
  toJSON(): number | string {
    if (!writing) return Number(this.digits);
    writing.hasMarks = true;
    return MARK + this.digits;
  }
}

/** A double holds any number of 15 digits, unless it is huge, tiny or a negative zero. */
const MAY_BE_ROUNDED = /\d[\d.]{15}|\d[eE][-+]?\d{3}|-0(?:\.0+)?(?![\d.])/;
const ESCAPE_QUOTE_OR_NUMBER = /\\.|"|-?\d[\d.eE+-]*/g;

/** One spelling for each value: `-15e1` for `-1.50e2` and `-150`. */
function decimalValue(number: string): string {
  const [mantissa, exponent = '0'] = number.split(/e/i);
  const [whole, fraction = ''] = mantissa.split('.');
  const digits = (whole + fraction).replace(/^(-?)0+/, '$1');
  const significant = digits.replace(/(?<!0)0+$/, '');
  const power = Number(exponent) - fraction.length + digits.length - significant.length;
  return /\d/.test(significant) ? `${significant}e${power}` : significant;
}

function isRounded(number: string): boolean {
  const written = String(Number(number));
  if (written === number) return false;
  // Other languages read `1e+21` as a float, and so would round a whole number written that way.
  return /^-?\d+$/.test(number) || decimalValue(written) !== decimalValue(number);
}

function quoteRounded(text: string): string {
  let isInString = false;
  return text.replace(ESCAPE_QUOTE_OR_NUMBER, (found) => {
    if (found === '"') isInString = !isInString;
    else if (!isInString && isRounded(found)) return `"${found}"`;
    return found;
  });
}

/** Where `value` has a number and its twin a string, the string has the true digits. */
function restoreDigits(value: unknown, twin: unknown): unknown {
  type Holder = Record<string, unknown>;
  const top = { value };
  const pairs: [Holder, Holder][] = [[top, { value: twin }]];
  for (const [holder, twins] of pairs) {
    for (const [key, inner] of Object.entries(holder)) {
      const other = twins[key];
      if (typeof inner === 'number' && typeof other === 'string') {
        holder[key] = new ExactNumber(other);
      } else if (typeof inner === 'object' && inner) pairs.push([inner as Holder, other as Holder]);
    }
  }
  return top.value;
}

/** As `JSON.parse`, but a number whose value would change becomes an {@link ExactNumber}. */
export function parseJson(text: string): unknown {
  const value: unknown = JSON.parse(text);
  if (!MAY_BE_ROUNDED.test(text)) return value;
  const quoted = quoteRounded(text);
  return quoted.length === text.length ? value : restoreDigits(value, JSON.parse(quoted));
}

/** As `JSON.stringify`, but an {@link ExactNumber} is written as it was read. */
export function stringifyJson(value: unknown): string {
  const state = (writing = { hasMarks: false });
  try {
    const text = JSON.stringify(value);
    return state.hasMarks ? text.replace(MARKED, '$1') : text;
  } finally {
    writing = undefined;
  }
}
