import { attribute, namesOf, type Element } from './parser.js';

/* What stands around a page's article: its menus, dialogs, sidebars and footer. */

const ROLES = namesOf(`
  navigation search dialog alertdialog menu menubar toolbar tablist banner contentinfo complementary`);
const TAGS = namesOf('nav dialog button search');
/** Within an article these hold its pull quotes and its notes. */
const TAGS_OUTSIDE_ARTICLE = namesOf('aside footer');
const NEVER = namesOf('html body main article h1 h2 h3 h4 h5 h6');

/** Whole names only: "has-sidebar" and "content-sidebar-wrap" hold the article. */
const NAMES_OUTSIDE_ARTICLE =
  /^(?:(?:site|page|main|global|top|bottom|left|right|primary|secondary)[-_]?)?(?:nav|navbar|navigation|menu|sidebar|footer|colophon)(?:[-_]?(?:\d|left|right|wrapper|container))?$/;
const NAMES =
  /^(?:(?:[a-z]+[-_])?(?:cookies?|consent|gdpr)[-_]*(?:consent[-_]*)?(?:banner|bar|notice|notification|consent|dialog|popup|modal|overlay|box|message|warning|law)[\w-]*|onetrust-[\w-]+|cybotcookiebotdialog|cc-window|breadcrumbs?|skip-?link|share-(?:buttons|bar|tools)|social-share|related-(?:articles|posts|stories)|newsletter-signup|advert|advertisement|mw-editsection|navbox)$/;

export function isArticle(element: Element): boolean {
  const names = [element.tagName, attribute(element, 'role'), attribute(element, 'itemprop')];
  return names.some((name) => name === 'main' || name === 'article' || name === 'articleBody');
}

export function isFurniture(element: Element, isInArticle: boolean): boolean {
  const { tagName, attrs } = element;
  if (TAGS.has(tagName) || (!isInArticle && TAGS_OUTSIDE_ARTICLE.has(tagName))) {
    return !/note/.test(`${attribute(element, 'role')} ${attribute(element, 'class')}`);
  }
  if (attrs.length === 0 || NEVER.has(tagName)) return false;
  const role = attribute(element, 'role') ?? '';
  if (ROLES.has(role)) return !isInArticle || !/^(?:banner|complementary|contentinfo)$/.test(role);
  // A manual's section on navigation has that word as its id.
  const isSection = tagName === 'section' || attribute(element, 'class')?.includes('section');
  const names = `${attribute(element, 'class') ?? ''} ${isSection ? '' : (attribute(element, 'id') ?? '')}`;
  const mayBeAround = !isInArticle && /^(?:div|ul|ol|td|table|section|header|p)$/.test(tagName);
  return names
    .toLowerCase()
    .split(/\s+/)
    .some((name) => NAMES.test(name) || (mayBeAround && NAMES_OUTSIDE_ARTICLE.test(name)));
}
