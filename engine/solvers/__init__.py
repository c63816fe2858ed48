"""Off-the-shelf provers and model builders. Nothing that they find is checked by Coq."""
