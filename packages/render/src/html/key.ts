/** How to read what `renderHtml` draws. */
export const HTML_KEY = `<ul class="semrole-key" aria-label="Key">
<li>A <mark>predicate</mark> names an action or a state. Its frame, in blue, is the sense that it has here. One with a <mark class="semrole-bare">dotted underline</mark> has no arguments.</li>
<li>A <strong class="semrole-caveat">note</strong> beside a predicate says that it is no plain fact: it did not happen, or is only reported, planned, required and so on.</li>
<li><span class="semrole-argument semrole-hue-0"><span class="semrole-label"><b>ROLE</b> meaning</span> words</span> is one of its arguments. Dashed ones add circumstances, such as time. After = stands whom a pronoun means.</li>
<li>A percentage is the model's <b>confidence</b>: its estimate of the chance that the frame or argument is right.</li>
<li><b>C-</b> before a role continues an argument that is split. <b>R-</b> marks a word that refers to one, such as “who”.</li>
</ul>
`;
