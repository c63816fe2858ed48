"""An outline as a document that pdfLaTeX compiles with its base packages."""

import unicodedata
from collections.abc import Callable, Sequence

from engine.export.outline import Cell, Derivation, Entries, Heading, Outline

_PREAMBLE = r"""\documentclass{article}
\usepackage[T1]{fontenc}
\usepackage[margin=2cm]{geometry}
\usepackage{graphicx}
\newcommand{\fit}[1]{\par\noindent\sbox0{#1}%
  \ifdim\wd0>\linewidth\resizebox{\linewidth}{!}{\usebox0}\else\usebox0\fi\par}
\newcommand{\by}[1]{\hrulefill\raisebox{-.4ex}{\scriptsize #1}}
\setlength{\tabcolsep}{3pt}
\raggedright
\begin{document}"""

_MATH = {
    "∀": r"\forall",
    "∃": r"\exists",
    "λ": r"\lambda",
    "¬": r"\neg",
    "∧": r"\wedge",
    "∨": r"\vee",
    "→": r"\rightarrow",
    "↔": r"\leftrightarrow",
    "⊤": r"\top",
    "⊥": r"\bot",
    "⊢": r"\vdash",
    "≠": r"\neq",
    "≤": r"\leq",
    "≥": r"\geq",
    "×": r"\times",
    "\\": r"\backslash",
    "<": "<",
    ">": ">",
}
_ESCAPES = (
    {sign: rf"\ensuremath{{{command}}}" for sign, command in _MATH.items()}
    | {sign: "\\" + sign for sign in "#$%&_{}"}
    # Braces keep these from forming ligatures, or passing for an option of the command before.
    | {sign: f"{{{sign}}}" for sign in "[]*-`"}
    | {"~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
)


def _escape(text: str) -> str:
    return "".join(map(_character, unicodedata.normalize("NFC", " ".join(text.split()))))


def _character(character: str) -> str:
    if character in _ESCAPES:
        return _ESCAPES[character]
    western = character.isprintable() and character.encode("cp1252", "ignore")
    accented = "\u0100" <= character <= "\u017e" and character not in "ĦħĸĿŀŉŦŧ"
    return character if western or accented else rf"\texttt{{U+{ord(character):04X}}}"


def render(outline: Outline) -> str:
    parts = [_PREAMBLE, rf"\section*{{{_escape(outline.title)}}}", _escape(outline.subtitle)]
    for block in outline.blocks:
        match block:
            case Heading(text):
                parts.append(rf"\subsection*{{{_escape(text)}}}")
            case Entries(entries) if entries:
                parts.append(r"\begin{description}")
                for term, lines in entries:
                    body = "\\\\\n  ".join(filter(None, map(_escape, lines)))
                    parts.append(rf"\item[{_escape(term)}] {body}")
                parts.append(r"\end{description}")
            case Derivation():
                parts += _derivation(block)
    return "\n".join([*parts, "\\end{document}\n"])


def _derivation(derivation: Derivation) -> list[str]:
    lines = [
        rf"\fit{{\begin{{tabular}}{{*{{{len(derivation.words)}}}{{c}}}}",
        " & ".join(rf"\textbf{{{_escape(word)}}}" for word in derivation.words) + r" \\[-1ex]",
    ]
    for cells in derivation.rows:
        lines.append(_row(cells, lambda cell: rf"\by{{{_escape(cell.sign)}}}") + r" \\")
        lines.append(_row(cells, lambda cell: _escape(cell.category)) + r" \\[-1ex]")
    return [*lines, r"\end{tabular}}"]


def _row(cells: Sequence[Cell], content: Callable[[Cell], str]) -> str:
    entries: list[str] = []
    column = 0
    for cell in cells:
        entries += [""] * (cell.column - column)
        entries.append(rf"\multicolumn{{{cell.width}}}{{c}}{{{content(cell)}}}")
        column = cell.column + cell.width
    return " & ".join(entries)
