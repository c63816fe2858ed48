"""The figures of `rte eval`, as tables."""

from collections.abc import Mapping, Sequence

from engine.learning.metrics import Report, Scores, Similarity

_MOST_GROUPS = 40


def report_lines(report: Report) -> list[str]:
    ways = "two-way" if report.two_way else "three-way"
    lines = [f"{report.problems:,} problems, {report.labelled:,} with a label, scored {ways}"]
    if report.labelled:
        lines += _scores("", {"all": report})
        answers = sorted({answer for row in report.confusion.values() for answer in row})
        rows = [
            [label, *(f"{row.get(answer, 0):,}" for answer in answers)]
            for label, row in report.confusion.items()
        ]
        lines += _table([["label \\ answer", *answers], *rows])
        shares = [
            [name, *map(_percent, (one.precision, one.recall, one.f1))]
            for name, one in report.labels.items()
        ]
        lines += _table([["label", "precision", "recall", "F1"], *shares])
        lines += _scores("basis", report.bases)
        if 1 < len(report.groups) <= _MOST_GROUPS:
            lines += _scores("group", report.groups)
    if len(report.bands) > 1:
        lines += similarity_table("score", report.bands)
    lines.append("")
    if report.calibration_error is not None:
        lines.append(f"calibration     error {report.calibration_error:.3f}")
    if report.two_way and report.average_precision is not None:
        lines.append(f"ranking         average precision {report.average_precision:.3f}")
    if similarity := report.similarity:
        correlations = {"Pearson": similarity.pearson, "Spearman": similarity.spearman}
        figures = [f"{name} {r:.3f}" for name, r in correlations.items() if r is not None]
        figures.append(f"mean squared error {similarity.mean_squared_error:.3f}")
        lines.append(f"similarity      {', '.join(figures)}")
    lines.append(f"certified       {_percent(report.certified)} of {report.proofs:,} proofs")
    lines.append(
        f"logical forms   {_percent(report.logical_forms)} of {report.sentences:,} sentences"
    )
    if report.errors:
        counts = ", ".join(f"{count:,} {kind}" for kind, count in report.errors.items())
        lines.append(f"errors          {counts}")
    return lines


def similarity_table(title: str, parts: Mapping[str, Similarity]) -> list[str]:
    rows = [
        [
            name,
            f"{one.pairs:,}",
            *map(_decimal, (one.pearson, one.spearman, one.mean_squared_error)),
        ]
        for name, one in parts.items()
    ]
    return _table([[title, "pairs", "Pearson", "Spearman", "MSE"], *rows])


def ablation_lines(reports: Mapping[str, Report]) -> list[str]:
    lines = _scores("features", reports)
    similarities = {name: one.similarity for name, one in reports.items() if one.similarity}
    return lines + (similarity_table("features", similarities) if similarities else [])


def _decimal(value: float | None) -> str:
    return "–" if value is None else f"{value:.3f}"


def _percent(share: float | None) -> str:
    if share is None:
        return "–"
    # One failure among thousands must not be rounded away.
    return f"{share if share == 1 else min(share, 0.999):.1%}"


def _scores(title: str, scores: Mapping[str, Scores]) -> list[str]:
    rows = [
        [
            name,
            f"{row.labelled:,}",
            *map(_percent, (row.accuracy, row.precision, row.recall, row.f1)),
        ]
        for name, row in scores.items()
    ]
    return _table([[title, "problems", "accuracy", "precision", "recall", "F1"], *rows])


def _table(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "",
        *(
            "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])])
            for row in rows
        ),
    ]
