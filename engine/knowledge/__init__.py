"""What the engine knows of words: WordNet, vectors, and the axioms made from them."""
