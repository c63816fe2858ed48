"""Textual entailment that shows why.

>>> import rtetui
>>> rtetui.check("Every dog barks.", "Every puppy barks.").label
'entailment'
"""

from rtetui.api import Problem, Result, check, check_many
from rtetui.link import DaemonError

__all__ = ["DaemonError", "Problem", "Result", "check", "check_many"]
