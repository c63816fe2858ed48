"""An outline as one HTML page, which loads nothing and runs no script."""

from html import escape

from engine.export.outline import Derivation, Entries, Heading, Outline

_STYLE = """
:root { color-scheme: light dark }
body { font: 16px/1.5 system-ui, sans-serif; margin: 2rem auto; max-width: 70rem; padding: 0 1rem }
h1 { margin-bottom: 0 } h1 + p { margin-top: 0 } h2 { font-size: 1.15rem; margin-top: 2rem }
dl { display: grid; grid-template-columns: max-content 1fr; gap: .5rem 1rem }
dt { font-weight: 600; text-align: right } dd { margin: 0; overflow-wrap: anywhere }
dd div + div, small { font-family: math, serif; opacity: .85 }
.scroll { overflow-x: auto }
.derivation { display: inline-grid; gap: .15rem .6rem; text-align: center; white-space: nowrap }
.rule { display: flex; align-items: center; font-size: .7rem; height: .8rem }
.rule::before { content: ""; flex: 1; border-top: 1px solid }
small { display: none; white-space: normal; min-width: 9rem; contain: inline-size }
body:has(#meanings:checked) small { display: block }
"""


def render(outline: Outline) -> str:
    parts = [
        '<!DOCTYPE html>\n<html lang="en">\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(outline.title)}</title>\n<style>{_STYLE}</style>",
        f"<h1>{escape(outline.title)}</h1>\n<p>{escape(outline.subtitle)}</p>",
        '<label><input type="checkbox" id="meanings"> Show the meaning of each node</label>',
    ]
    for block in outline.blocks:
        match block:
            case Heading(text):
                parts.append(f"<h2>{escape(text)}</h2>")
            case Entries(entries):
                parts.append("<dl>")
                for term, lines in entries:
                    body = "".join(f"<div>{escape(line)}</div>" for line in lines)
                    parts.append(f"<dt>{escape(term)}</dt><dd>{body}</dd>")
                parts.append("</dl>")
            case Derivation():
                parts += _derivation(block)
    return "\n".join([*parts, "</html>\n"])


def _derivation(derivation: Derivation) -> list[str]:
    words = [f'<b style="grid-row: 1">{escape(word)}</b>' for word in derivation.words]
    cells = [
        f'<div style="grid-area: {row} / {cell.column + 1} / auto / span {cell.width}">'
        f'<div class="rule">{escape(cell.sign)}</div>'
        f"{escape(cell.category)}<small>{escape(cell.term)}</small></div>"
        for row, in_row in enumerate(derivation.rows, 2)
        for cell in in_row
    ]
    return ['<div class="scroll"><div class="derivation">', *words, *cells, "</div></div>"]
