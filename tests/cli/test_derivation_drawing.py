from engine.results import Tree
from rtetui.display.derivation import draw, indent


def word(surf, category):
    return Tree(category, "word", 0, 0, surf.lower(), surf=surf)


SUBJECT = Tree("NP", "fa", 0, 0, "a rather long term", (word("No", "NP/N"), word("犬", "N")))
TREE = Tree("S[dcl]", "ba", 0, 0, "t", (SUBJECT, word("runs", "S[dcl]\\NP")))


def test_a_derivation_is_drawn_under_its_words():
    assert draw(TREE).lines == (
        " No   犬    runs",
        "────  ──  ─────────",
        "NP/N  N   S[dcl]\\NP",
        "───────>",
        "   NP",
        "──────────────────<",
        "      S[dcl]",
    )


def test_boxes_cover_their_nodes_and_never_overlap():
    drawing = draw(TREE, terms=True)
    cells = [
        (row, column)
        for box in drawing.boxes
        for row in range(box.row, box.row + box.height)
        for column in range(box.column, box.column + box.width)
    ]
    assert len(cells) == len(set(cells))
    (subject,) = (box for box in drawing.boxes if box.path == (0,))
    assert drawing.lines[subject.row + 2][: subject.width] == SUBJECT.term


def test_the_narrow_form():
    assert list(indent(TREE)) == [
        "S[dcl]  <",
        "├ NP  >",
        "│ ├ NP/N  No",
        "│ └ N  犬",
        "└ S[dcl]\\NP  runs",
    ]
