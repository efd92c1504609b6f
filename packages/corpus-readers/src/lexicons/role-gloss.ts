const MOST_WORDS = 14;
const DEFINING = String.raw`(?:is|are|identif(?:y|ies)|indicates?|describes?|denotes?|marks?|refers? to|specif(?:y|ies)|expresses|characterizes)`;
const USED_FOR = String.raw`is used (?:for|to \w+)`;
const ELEMENT = String.raw`(?:FE|frame element)`;
/** A remark that follows the definition proper. */
const REMARK =
  /[;:]|\s*--|, (?:which|as|including|such as|often|typically|usually|generally|e\.g|i\.e)\b/;

/**
 * The first sentence of a FrameNet role's definition, as a short phrase to stand beside its name:
 *
 *     The Traveller is the entity which boards the Vehicle.  →  the entity which boards the Vehicle
 */
export function roleGloss(name: string, definition: string): string | undefined {
  const own = name.replace(/\W/g, '.');
  const subject = String.raw`(?:(?:this|the|an?) )?(?:${ELEMENT}(?: ${own})?|${own}s?)|this`;
  const words = definition
    .replace(/^(?:FN|COD|NB|Note|Meaning): */, '')
    .replace(
      new RegExp(
        String.raw`^(?:${subject}) (?:${USED_FOR}|${DEFINING}) (?!\w+(?:ed|en) (?:by|in|to)\b)`,
        'i',
      ),
      '',
    )
    .replace(new RegExp(` expresses the ${ELEMENT} .*`, 'i'), '')
    .replace(/^(?:any )?expressions? (?:which|that) \w+ /i, '')
    .replace(/ ?\([^()]*(?:\)|$)/g, '')
    .split(REMARK, 1)[0]
    .replace(/[\s.,]+$/, '')
    .replace(/^(?:The|An?|Any|This|How|Wh\w+)\b/, (word) => word.toLowerCase())
    .split(' ');
  const gloss = words.slice(0, MOST_WORDS).join(' ').replace(/,$/, '');
  return words.length > MOST_WORDS ? `${gloss}…` : gloss || undefined;
}
