/** Characters that move the cursor, reorder text or cannot be encoded. */
const UNSAFE = /[\p{Cc}\p{Bidi_Control}\p{Cs}\u2028\u2029]/gu;

/**
 * Right-to-left text needs its marks, embeddings and isolates, whose effect ends with their block.
 * The two overrides make any word read backwards.
 */
const UNSAFE_IN_HTML = /(?![\t\n\r])[\p{Cc}\p{Cs}\u2028\u2029\u202d\u202e]/gu;

const SHORT_ESCAPES: Readonly<Record<string, string>> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

function spellOut(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Spells out control and bidirectional characters (`\u001b`, `\n`), so that they only show. */
export function escapeTerminal(text: string): string {
  return text.replace(UNSAFE, (character) => SHORT_ESCAPES[character] ?? spellOut(character));
}

/** The characters that a page shows for a text. */
export function shownInHtml(text: string): string {
  return text.replace(UNSAFE_IN_HTML, spellOut);
}

/**
 * Makes text safe in an element or a quoted attribute. Control characters and direction overrides
 * are spelt out, apart from tabs and line breaks.
 */
export function escapeHtml(text: string): string {
  return shownInHtml(text).replace(/[&<>"']/g, (character) => ENTITIES[character]);
}
