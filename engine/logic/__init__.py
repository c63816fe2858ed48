"""Terms, their types and reduction, and the notations they are written in."""
