"""The workbench's keys, by topic. The help screen and the palette list them by their tooltips."""

from textual.binding import Binding

from rtetui.tui.arrangement import PANES


def _key(keys: str, action: str, tooltip: str, footer: str = "") -> Binding:
    # A key that moves the focus must act before the keys typed after it are routed.
    priority = action in ("edit", "new", "type_axiom")
    return Binding(keys, action, footer, show=bool(footer), tooltip=tooltip, priority=priority)


TOPICS = {
    "Step": (
        _key("left,h", "step(-1)", "Step back", "Step"),
        _key("right,l", "step(1)", "Step forward", "Step"),
        _key("home,g", "to_start", "Go to the first step"),
        _key("end,G", "to_end", "Go to the last step"),
        _key("space", "play", "Play or pause the proof", "Play"),
        _key("t", "switch_target", "Switch target: entailment or contradiction", "Target"),
        _key("d", "switch_direction", "Switch direction: from P to H, or from H to P"),
        _key("escape", "stop", "Stop the search"),
        _key("ctrl+c", "interrupt", "Stop the search, or else quit"),
        _key("f5", "again", "Run the search again"),
    ),
    "Ask": (
        _key("e", "edit", "Edit the sentences", "Edit"),
        _key("n", "new", "Start a new problem", "New"),
        _key("a", "type_axiom", "Add an axiom of your own", "Axiom"),
        _key("v", "verify", "Check the hypothesis against a folder of documents"),
        _key("m", "method", "Choose the method"),
        _key("U", "revert", "Revert this problem to how it was saved"),
        _key("p", "problems", "List all the problems, with their answers", "Problems"),
        _key("left_square_bracket", "turn(-1)", "Go to the previous problem", "Turn"),
        _key("right_square_bracket", "turn(1)", "Go to the next problem", "Turn"),
    ),
    "Panes": (
        *(
            _key(str(number), f"pane('{name}')", f"Show the pane “{title}”")
            for number, (name, title) in enumerate(PANES.items(), 1)
        ),
        _key("z", "zoom", "Zoom in on this pane, or out again"),
    ),
    "Share": (
        _key("x", "export", "Export to a file: Coq, LaTeX, HTML or TPTP", "Export"),
        _key("c", "copy", "Copy to the clipboard: the goals, Coq, LaTeX, HTML or TPTP"),
    ),
}
