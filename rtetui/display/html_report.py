"""The figures of `rte eval` as one web page with plots. It loads nothing."""

from collections import Counter
from collections.abc import Iterable, Sequence
from html import escape

from engine.learning.metrics import Report

_SIDE = 300
_STYLE = """
body { font: 16px system-ui; margin: 2em auto; max-width: 56em; color-scheme: light dark }
figure { display: inline-block; margin: 1em }
svg { overflow: visible; font-size: 12px; margin: 1em }
circle { fill: #2a78d6; fill-opacity: .55 } path { stroke: gray; fill: none }
text { fill: currentColor }
"""


def _plot(caption: str, points: Iterable[tuple[float, float, int]], low: int, high: int) -> str:
    """A dot's area goes by its count. Perfect answers would lie on the diagonal."""
    dots = list(points)
    most = max(count for _, _, count in dots)

    def place(value: float) -> float:
        return _SIDE * (min(max(value, low), high) - low) / (high - low)

    circles = "".join(
        f'<circle cx="{place(x):.0f}" cy="{_SIDE - place(y):.0f}" '
        f'r="{1 + 9 * (count / most) ** 0.5:.1f}"/>'
        for x, y, count in dots
    )
    return (
        f'<figure><svg width="{_SIDE}" height="{_SIDE}" role="img" aria-label="{caption}">'
        f'<path d="M0 0V{_SIDE}H{_SIDE}M0 {_SIDE}L{_SIDE} 0"/>{circles}'
        f'<text x="-14" y="{_SIDE + 14}">{low}</text>'
        f'<text x="{_SIDE}" y="{_SIDE + 14}">{high}</text>'
        f'<text x="-14" y="4">{high}</text></svg><figcaption>{caption}</figcaption></figure>'
    )


def html_report(
    title: str, report: Report, lines: Sequence[str], scores: Counter[tuple[float, float]]
) -> str:
    plots = []
    if scores:
        points = ((gold, given, count) for (gold, given), count in scores.items())
        plots.append(_plot("Our similarity (up) by the file’s score (across)", points, 1, 5))
    if report.reliability:
        points = ((claimed, right, count) for count, claimed, right in report.reliability)
        plots.append(_plot("Accuracy (up) by confidence (across)", points, 0, 1))
    tables = escape("\n".join(lines))
    return (
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{escape(title)}</title>'
        f"<style>{_STYLE}</style><h1>{escape(title)}</h1>{''.join(plots)}<pre>{tables}</pre></html>\n"
    )
