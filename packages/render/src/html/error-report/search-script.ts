/**
 * Finds the cards that have every word of a search, in any order, and marks the hits. A word matches
 * a word's start, so "sell" finds "sells" and sell.01, and "heat" does not find "the attack".
 */
export const SEARCH_SCRIPT = String.raw`
const plain = (text) => text.toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"');

// Corpora put spaces where a reader would not, as in "do n't", so a space may stand before a clitic.
function patternsOf(search) {
  const words = plain(search).match(/[\p{L}\p{M}\p{N}]+(?:['._-][\p{L}\p{M}\p{N}]+)*|[^\s]/gu);
  return Array.from(new Set(words), (word) => {
    const escaped = word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/(?<=.)(n't|['-])/g, ' ?$1').replace(/-/g, '- ?');
    return new RegExp((/^[\p{L}\p{N}]/u.test(word) ? '(?<![\\p{L}\\p{N}])' : '') + escaped, 'gu');
  });
}

function searchable(card) {
  const parts = Array.from(card.querySelectorAll('.plain, code'));
  return { parts, texts: parts.map((part) => plain(part.textContent)), id: plain(card.dataset.id) };
}

function hasAll({ texts, id }, patterns, search) {
  const isFound = (pattern) => texts.some((text) => text.search(pattern) >= 0);
  return patterns.every(isFound) || plain(search).trim() === id;
}

function rangeIn(part, start, end) {
  const [range, walker] = [new Range(), document.createTreeWalker(part, NodeFilter.SHOW_TEXT)];
  for (let at = 0, node; (node = walker.nextNode()); at += node.length) {
    if (start >= at && start < at + node.length) range.setStart(node, start - at);
    if (end > at && end <= at + node.length) range.setEnd(node, end - at);
  }
  return range;
}

function markHits(found, patterns) {
  const hits = new Highlight();
  for (const { parts, texts } of found) {
    texts.forEach((text, place) => {
      for (const { 0: hit, index } of patterns.flatMap((pattern) => [...text.matchAll(pattern)])) {
        hits.add(rangeIn(parts[place], index, index + hit.length));
      }
    });
  }
  CSS.highlights.set('hit', hits);
}
`;
