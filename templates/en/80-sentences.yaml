# How a whole derivation becomes a statement.

- category: S
  rule: root
  semantics: Close
  example: A dog barks.
- category: NP
  rule: root
  semantics: \Q.For(Q, Anything)
  example: A dog in a park.
- category: N
  rule: root
  semantics: \N.exists x.N(x)
- category: S\NP
  rule: root
  semantics: \V.Under(imperative, Holds(V, you))
  example: Close the door.
- category: ['S[q]', 'S[wq]']
  rule: root
  semantics: \A.Under(question, Close(A))
- category: [X/Y, X\Y, PP, conj]
  rule: root
  parent_rule: [glue, rp]
  category_not: S\NP
  semantics: \A.True
- category: [',', '.', ';', ':', LRB, RRB]
  rule: root
  semantics: \E.True
- category: S
  rule: opaque
  parent_rule: [fa, conj]
  semantics: \E K.exists e.(E(e) & K(e))
