import MarkdownIt from 'markdown-it';

export type Token = ReturnType<MarkdownIt['parse']>[number];
type InlineRule = Parameters<MarkdownIt['inline']['ruler']['before']>[2];

/** markdown-it leaves out whatever is nested deeper. */
export const DEEPEST = 100;

/** `[^1]`, and at the start of a block `[x]` and `[!NOTE]`. */
const FOOTNOTE = /\[\^[^\s[\]]{1,100}\]:?/y;
const OPENING_MARK = /\[(?:[ xX]|![A-Za-z]+)\](?=\s|$)/y;

/** The marks that GitHub adds to Markdown. */
const githubMark: InlineRule = (state, isSilent) => {
  if (state.src[state.pos] !== '[') return false;
  const pattern = state.pos === 0 && state.src[1] !== '^' ? OPENING_MARK : FOOTNOTE;
  pattern.lastIndex = state.pos;
  const mark = pattern.exec(state.src)?.[0];
  if (mark === undefined || pattern.lastIndex > state.posMax) return false;
  if (!isSilent) state.push('github_mark', '', 0).markup = mark;
  state.pos += mark.length;
  return true;
};

/** Pandoc's footnote within the line: `^[He charged ten pounds.]`. */
const inlineNote: InlineRule = (state, isSilent) => {
  if (!state.src.startsWith('^[', state.pos)) return false;
  const end = state.md.helpers.parseLinkLabel(state, state.pos + 1);
  if (end < 0 || state.src[end + 1] === '(' || state.env.isInNote) return false;
  if (!isSilent) {
    const token = state.push('inline_note', '', 0);
    [token.markup, token.children] = [state.src.slice(state.pos, end + 1), []];
    const env = { ...state.env, isInNote: true };
    state.md.inline.parse(state.src.slice(state.pos + 2, end), state.md, env, token.children);
  }
  state.pos = end + 1;
  return true;
};

/** Tokens have no places, and only where a link or an image ends cannot be found from their text. */
const noteLinkEnd: InlineRule = (state, isSilent) => {
  const last = state.tokens.at(-1);
  if (!isSilent && (last?.type === 'link_close' || last?.type === 'image')) last.meta ??= state.pos;
  return false;
};

const markdown = new MarkdownIt({ html: true });
markdown.core.ruler.enableOnly(['normalize', 'block']);
markdown.inline.ruler.before('text', 'note_link_end', noteLinkEnd);
markdown.inline.ruler.before('link', 'github_mark', githubMark);
markdown.inline.ruler.before('link', 'inline_note', inlineNote);
markdown.inline.ruler2.disable('fragments_join');
// No link is ever followed or shown, and its text must stay as it was written.
markdown.validateLink = () => true;
markdown.normalizeLink = markdown.normalizeLinkText = (link) => link;

/** Parses one document's blocks, and then their content, for which it keeps the links defined. */
export class MarkdownSyntax {
  private readonly definitions = {};

  blocks(source: string): Token[] {
    return markdown.parse(source, this.definitions);
  }

  inlines(content: string): Token[] {
    const tokens: Token[] = [];
    markdown.inline.parse(content, markdown, this.definitions, tokens);
    return tokens;
  }
}
