"""Just enough of Coq's lexical rules to keep one sentence from becoming two."""

import re

_TOKEN = re.compile(r'\(\*|\*\)|"|\.(?=\s|\Z)')
_UNSAFE = re.compile(
    r'\(\*|\*\)|"|\.(?![A-Za-z_])|prompt>|[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff]'
)
_DECLARATION = re.compile(r"(?:Axioms?|Parameters?|Variables?|Hypothes[ie]s)\s([^:]*):")


def sentences(source: str) -> list[str]:
    """The sentences of Coq source, without their comments."""
    found, current = [], ""
    depth, quoted, position = 0, False, 0
    for token in _TOKEN.finditer(source):
        if token[0] == '"':
            quoted = not quoted
        elif quoted:
            continue
        elif token[0] == "(*":
            if not depth:
                current += source[position : token.start()] + " "
            depth += 1
        elif token[0] == "*)" and depth:
            depth -= 1
            position = token.end()
        elif token[0] == "." and not depth:
            found.append((current + source[position : token.end()]).strip())
            current, position = "", token.end()
    return found


def breakout(fragment: str) -> str | None:
    """What in `fragment` could end a sentence, hide its end or pass for a prompt, if anything."""
    found = _UNSAFE.search(fragment)
    return found[0] if found else None


def declared_names(source: str) -> frozenset[str]:
    """The names that `source` assumes without proof."""
    declarations = filter(None, map(_DECLARATION.match, sentences(source)))
    return frozenset(name for found in declarations for name in found[1].split())
