"""Natural deduction: the rules, the search for a proof, and its check by Coq."""
