"""The Python API: a client of the daemon, like the command line."""

import os
import threading
import warnings
from collections.abc import Iterable, Mapping
from typing import Any

import msgspec

from rtetui.client import Client
from rtetui.shared import protocol, results

Problem = results.Problem
Premises = str | Iterable[str]
ProblemLike = Problem | tuple[Premises, str] | Mapping[str, Any]

_local = threading.local()


class Result(results.Result, frozen=True):
    """The answer to one problem. In a notebook it shows its proof."""

    def _repr_html_(self) -> str:
        from rtetui.notebook import to_html

        return to_html(self)


def check(premises: Premises, hypothesis: str, *, daemon: bool = True, **options: Any) -> Result:
    """Answers one problem. A failure is the result's `error`, with `label` None.

    `options` are those of the protocol, such as `method`, `axioms` and `templates`. With
    `daemon=False` the engine runs in a private process that ends with this thread.
    """
    answer = _client(daemon).check(_problem((premises, hypothesis)), _settings(options))
    return Result(*msgspec.structs.astuple(answer))


def check_many(
    problems: Iterable[ProblemLike], *, daemon: bool = True, **options: Any
) -> list[Result]:
    """Answers `Problem`s, (premises, hypothesis) pairs or dictionaries, in order."""
    answers = _client(daemon).check_many([*map(_problem, problems)], _settings(options))
    return [Result(*msgspec.structs.astuple(answer)) for answer in answers]


def _client(daemon: bool) -> Client:
    # A connection can be shared neither by threads nor across a fork.
    key = f"{os.getpid()} {daemon} {os.environ.get('RTE_SOCKET')}"
    client: Client = vars(_local).setdefault(key, Client(daemon=daemon, listener=_warn))
    return client


def _warn(notice: protocol.Notice) -> None:
    if isinstance(notice, protocol.WarningNotice):
        warnings.warn(notice.text(), stacklevel=2)


def _several(value: Any) -> list[Any]:
    return list(value) if isinstance(value, Iterable) and not isinstance(value, str) else [value]


def _problem(given: ProblemLike) -> Problem:
    fields: dict[str, Any]
    if isinstance(given, Problem):
        fields = msgspec.structs.asdict(given)
    elif isinstance(given, Mapping):
        fields = dict(given)
    elif isinstance(given, tuple | list) and len(given) == 2:
        fields = {"premises": given[0], "hypothesis": given[1]}
    else:
        raise TypeError("a problem is a Problem, a dictionary or a (premises, hypothesis) pair")
    if "premises" in fields:
        fields["premises"] = _several(fields["premises"])
    if isinstance(fields.get("id"), int):
        fields["id"] = str(fields["id"])
    return msgspec.convert(fields, Problem)


def _settings(options: dict[str, Any]) -> protocol.Settings:
    defaults = protocol.Settings()
    for name, value in options.items():
        if isinstance(getattr(defaults, name, None), tuple):
            options[name] = _several(value)
    plain = msgspec.to_builtins(options, enc_hook=os.fspath)
    return msgspec.convert(plain, protocol.Settings).rooted(os.getcwd())
