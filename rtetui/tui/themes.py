"""The two themes that `ctrl+t` switches between."""

from textual.theme import Theme

DARK = Theme(
    name="rte-dark",
    dark=True,
    primary="#6ea8fe",
    secondary="#56c7c0",
    accent="#d98cf0",
    success="#6fcf8f",
    warning="#f0c060",
    error="#f47478",
    foreground="#dde2ec",
    background="#14171f",
    surface="#1b1f2a",
    panel="#272d3c",
    variables={"footer-key-foreground": "#6ea8fe"},
)

LIGHT = Theme(
    name="rte-light",
    dark=False,
    primary="#2563c9",
    secondary="#0b8580",
    accent="#9a3bb8",
    success="#1d8444",
    warning="#b57405",
    error="#cc3340",
    foreground="#232834",
    background="#fbfaf7",
    surface="#f2f0ea",
    panel="#e4e2db",
    variables={"footer-key-foreground": "#2563c9"},
)
