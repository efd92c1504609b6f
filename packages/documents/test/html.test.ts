import { expect, test } from '@jest/globals';
import { misplaced, read, texts } from './support.js';

test.each<[string, string, string[]]>([
  [
    'inline elements',
    '<p><b>Ada</b> <a\nhref="x">so<i>ld</i></a>\n   the loom.',
    ['Ada sold the loom.'],
  ],
  [
    'blocks',
    '<title>Sale</title><h1>Ada left</h1>Bob sang<ul><li>Cy paid<li>Di ran</ul>',
    ['Sale', 'Ada left', 'Bob sang', 'Cy paid', 'Di ran'],
  ],
  ['cells', '<TABLE><TR><TD>Ada left<TD>✔<TD>Bob sang</TABLE>', ['Ada left', 'Bob sang']],
  ['breaks', 'Ada sold<br>the loom<br/>\n<br/>Bob sang', ['Ada sold the loom', 'Bob sang']],
  ['references', 'Tom &amp; Ann&nbsp;can&#8217;t pay &lt;b&gt;', ['Tom & Ann can’t pay <b>']],
  [
    'code',
    '<style>p{}</style><script>if (a<b) go("<p>")</script><pre><code>run it</code></pre>Call <code>go</code>.',
    ['Call go.'],
  ],
  [
    'what is not shown',
    '<!DOCTYPE html><!-- hid --><div hidden><p>Ada hid</div><svg><text>x</text></svg><p>Bob sang',
    ['Bob sang'],
  ],
  [
    'footnote marks',
    'Ada left.<sup><a href="#n">[1]</a></sup> She came 2<sup>nd</sup>.',
    ['Ada left. She came 2nd.'],
  ],
  [
    'raised digits',
    'The dam<sup>12</sup> holds 10<sup>6</sup> tons.',
    ['The dam¹² holds 10⁶ tons.'],
  ],
  ['XHTML', '<?xml version="1.0"?><script src="a.js"/><p>Ada left.</p>', ['Ada left.']],
])('%s', async (_, source, prose) => {
  const records = await read(source, 'html');
  expect(records.map(({ record }) => record.text)).toEqual(prose);
  expect(misplaced(source, records)).toBe('');
  expect(await read([...source], 'html')).toEqual(records);
});

test('a block that never ends is cut between words', async () => {
  const source = 'Ada <b>sold</b> it. '.repeat(25_000);
  const blocks = await texts(source, 'html');
  expect(blocks).toHaveLength(2);
  expect(blocks.join(' ')).toBe('Ada sold it. '.repeat(25_000).trim());
});

test('endless nesting is refused with its line', async () => {
  await expect(read('<div>\n'.repeat(3000), 'html', { file: 'a.html' })).rejects.toThrow(
    'a.html:1999: more than 2000 elements are open',
  );
});

test.each([
  ['deleted text', '<p>Ada <del>never</del> <s>once</s> <ins>sold</ins> it.'],
  [
    'struck text',
    '<style>.old{text-decoration:line-through}</style><p>Ada <span class="old">never</span> sold it.',
  ],
  [
    'hidden text',
    '<p style="DISPLAY: none">Bob lied.<p>Ada <i style="visibility:hidden">never</i> sold it.',
  ],
  ['a hidden item with no end tag', '<ul><li hidden><p>Secret<li>Ada sold it.</ul>'],
  ["Sphinx's footnote marks", '<p>Ada sold <a class="footnote-reference" href="#n">2</a> it.'],
  ['code in <pre>', '<pre>Ada sold\nit.\n\nfor (const x of y) {\n  go(x);\n}</pre>'],
  [
    'menus and footers',
    '<nav>Skip it</nav><div class="sidebar">Read on</div><p>Ada sold it.</p><footer>We own it.</footer>',
  ],
  [
    'a cookie notice',
    '<div id="cookie-banner">We use cookies.</div><div class="has-sidebar"><p>Ada sold it.</div>',
  ],
])('%s is left out', async (_, source) => {
  expect(await texts(source, 'html')).toEqual(['Ada sold it.']);
});

test('rows that leave out their end tags do not nest', async () => {
  expect(await texts(`<table>${'<tr><td><p>Ada sold it.'.repeat(700)}`, 'html')).toHaveLength(700);
});
