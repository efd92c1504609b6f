// The view by participant. The page streams, so the browser gathers the names once it has them all.

export const PICKER = `<p class="picker" hidden><label>Participant <select><option value="">everyone</option></select></label> <output></output></p>
`;

export const PICKER_STYLES = `
.picker {
  position: sticky; top: 0; z-index: 1; margin: 0; padding: 0.5rem 0; background: var(--semrole-page);
}
.picker select {
  max-width: min(20rem, 60vw); min-height: 2rem; border: 1px solid var(--semrole-muted);
  border-radius: 0.35rem; background: var(--semrole-card); color: inherit; font: inherit;
}
.picker output { color: var(--semrole-muted); font-size: 0.85rem; }
`;

export const PICKER_SCRIPT = `
const picker = document.querySelector('.picker');
const [select, output] = picker.querySelectorAll('select, output');
const predicates = document.querySelectorAll('[data-names]');
const byName = new Map();
for (const predicate of predicates) {
  for (const name of JSON.parse(predicate.dataset.names)) {
    if (!byName.has(name)) byName.set(name, new Set());
    byName.get(name).add(predicate);
  }
}
for (const [name, { size }] of [...byName].sort((one, other) => other[1].size - one[1].size)) {
  select.add(new Option(name + ' (' + size + ')', name));
}
picker.hidden = byName.size === 0;

select.addEventListener('change', () => {
  const chosen = byName.get(select.value);
  const sentences = new Set(Array.from(chosen ?? [], (each) => each.closest('article')));
  for (const each of predicates) each.hidden = !!chosen && !chosen.has(each);
  for (const each of document.querySelectorAll('article')) each.hidden = !!chosen && !sentences.has(each);
  const doubtful = [...(chosen ?? [])].filter((each) => each.querySelector('.semrole-caveat'));
  output.value = chosen ? 'Events: ' + chosen.size + '. No plain fact: ' + doubtful.length + '.' : '';
});
`;
