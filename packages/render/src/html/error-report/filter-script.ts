/**
 * Shows the errors that pass the search, the role and the stage. The choice is kept in the address's
 * query, so that it survives a reload and leaves the fragment to the cards' anchors.
 */
export const FILTER_SCRIPT = `
const form = document.querySelector('.filters');
const list = document.getElementById('cases');
const { search, role, stage } = form.elements;
const fields = [search, role, stage];
const cases = Array.from(list.children, (card) => ({
  card,
  ...searchable(card),
  items: Array.from(card.querySelectorAll('li'), (item) => [item, JSON.parse(item.dataset.errors)]),
}));
const passes = (error) => [role, stage].every(({ name, value }) => !value || value === error[name]);

function filter() {
  const patterns = patternsOf(search.value);
  let shown = 0;
  for (const each of cases) {
    const before = shown;
    for (const [item, errors] of hasAll(each, patterns, search.value) ? each.items : []) {
      const { length } = errors.filter(passes);
      item.hidden = length === 0;
      shown += length;
    }
    each.card.hidden = shown === before;
  }
  form.querySelector('output').value = 'Errors shown: ' + shown;
  document.getElementById('no-hit').hidden = shown > 0;
  list.style.setProperty('--filters-height', form.offsetHeight + 'px');
  if (CSS.highlights) markHits(cases.filter(({ card }) => !card.hidden), patterns);
}

function choose() {
  filter();
  if (list.getBoundingClientRect().top < form.offsetHeight) list.scrollIntoView();
  const address = new URL(location.href);
  address.hash = '';
  address.search = new URLSearchParams(
    fields.filter(({ value }) => value).map(({ name, value }) => [name, value]),
  );
  history.replaceState(null, '', address);
}

function restore() {
  const query = new URLSearchParams(location.search);
  for (const field of fields) field.value = query.get(field.name) ?? '';
  // An address may name a role that this report does not have.
  for (const select of [role, stage]) select.selectedIndex = Math.max(select.selectedIndex, 0);
  filter();
}

form.addEventListener('input', choose);
form.addEventListener('submit', (event) => event.preventDefault());
addEventListener('popstate', restore);
restore();
// Cards get their true height only near the screen, which moves an anchor after Firefox's jump to it.
function holdAnchor(frames) {
  list.querySelector(':target')?.scrollIntoView();
  if (frames > 0) requestAnimationFrame(() => holdAnchor(frames - 1));
}
addEventListener('load', () => holdAnchor(5));
`;
