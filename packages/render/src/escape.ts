/** Characters that move the cursor, reorder text or cannot be encoded. */
const UNSAFE = /[\p{Cc}\p{Bidi_Control}\p{Cs}\u2028\u2029]/gu;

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

/**
 * Makes text safe in an element or a quoted attribute. Control and bidirectional characters are
 * spelt out, apart from tabs and line breaks.
 */
export function escapeHtml(text: string): string {
  return text
    .replace(UNSAFE, (character) => (character in SHORT_ESCAPES ? character : spellOut(character)))
    .replace(/[&<>"']/g, (character) => ENTITIES[character]);
}
