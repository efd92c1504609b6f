"""How a word is spelt for a network. `@semrole/encoders` must do exactly the same."""

import re
import unicodedata

KEPT_AT_EACH_END = 24
TREEBANK_ESCAPES = {
    "``": '"',
    "''": '"',
    "`": "'",
    "-LRB-": "(",
    "-RRB-": ")",
    "-LSB-": "[",
    "-RSB-": "]",
    "-LCB-": "{",
    "-RCB-": "}",
}
VARIANTS = {"'": "‘’‚‛ʼ´′", '"': "“”„‟«»″", "-": "‐‑‒–−", "--": "—―"}
PLAIN = str.maketrans({each: plain for plain, variants in VARIANTS.items() for each in variants})


def plain_spelling(word: str) -> str:
    if len(word) > 2 * KEPT_AT_EACH_END:
        word = word[:KEPT_AT_EACH_END] + word[-KEPT_AT_EACH_END:]
    plain = unicodedata.normalize("NFKC", word.translate(PLAIN))
    return TREEBANK_ESCAPES.get(plain.upper(), plain)


def letter_case(word: str) -> int:
    """0 for `word`, 1 for `Word`, 2 for `WORD`."""
    if not word or unicodedata.category(word[0]) != "Lu":
        return 0
    return 2 if len(word) > 1 and word == word.upper() else 1


def shape_of(word: str) -> str:
    def kind(character: str) -> str:
        category = unicodedata.category(character)
        return (
            "X" if category == "Lu" else {"L": "x", "M": "x", "N": "0"}.get(category[0], character)
        )

    return re.sub(r"(.)\1{2,}", r"\1\1", "".join(map(kind, word)))


def spelling_features(word: str, cluster: str) -> list[tuple[int, str]]:
    """The word, its prefixes and suffixes, its shape, its cluster and that cluster's top."""
    folded = re.sub("[0-9]", "0", word.lower())
    affixes = [folded[:2], folded[:3], folded[-1:], folded[-2:], folded[-3:], folded[-4:]]
    return list(enumerate([folded, *affixes, shape_of(word), cluster, cluster[:6]]))


def feature_key(slot: int, value: str) -> int:
    """The signed 32-bit hash under which a model file keeps a feature."""

    def rotated(number: int, bits: int) -> int:
        number &= 0xFFFFFFFF
        return number << bits | number >> 32 - bits

    key = 0x2545F491
    for unit in [*memoryview(value.encode("utf-16-le", "surrogatepass")).cast("H"), slot]:
        key = rotated(key ^ rotated(unit * 0xCC9E2D51, 15) * 0x1B873593, 13) * 5 + 0xE6546B64
    return (key + 2**31) % 2**32 - 2**31
