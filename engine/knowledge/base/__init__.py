"""A knowledge base of triples, the rules mined from it, and predicates that are alike."""
