"""Problem files. Their readers are slow to import, so they wait until they are needed."""

from server import protocol
from server.service import Request, handles


@handles(protocol.LOAD)
def load(_: Request, params: protocol.FileParams) -> protocol.ProblemFile:
    from server import problem_files

    return problem_files.load(params)


@handles(protocol.SAVE)
def save(_: Request, params: protocol.SaveParams) -> protocol.ProblemFile:
    from server import problem_files

    return problem_files.save(params)
