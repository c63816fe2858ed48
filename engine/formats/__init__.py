"""Files of problems, in every format, behind one reader."""

from engine.formats.reader import DataFile, open_data, read_examples, read_problems
from engine.formats.records import Example

__all__ = ["DataFile", "Example", "open_data", "read_examples", "read_problems"]
