# Negation and conditions.

- category: $beside_verb
  base: [not, never, no_longer, far_from]
  semantics: \E.Negated
  example: A dog is not barking.
- category: $beside_verb
  base: [rarely, seldom, hardly, barely, scarcely]
  semantics: \E V.Negated(Modified(V, \e.often(e)))
  example: John rarely sings.
- category: $after_verb
  base: nowhere
  semantics: \E.Negated
  example: John went nowhere.
# What is so at some times may be otherwise at others.
- category: $beside_verb
  base: [sometimes, occasionally]
  arg1_words: (.* )?not .*
  semantics: Hedged
  example: John sometimes does not sing.
- category: ((S\NP)/(S\NP))\((S\NP)/(S\NP))
  base: not
  semantics: \E M V.Negated(M(V))
- category: (N/N)/(N/N)
  base: [not, non]
  semantics: \E M N x.(N(x) & -M(N, x))
- category: $beside_sentence
  base: [not, never]
  semantics: \E A K.-A(K)
- category: PP/PP
  base: not
  semantics: \E P C.-P(C)
- category: N/N
  base: [not, no, non]
  semantics: \E N x.-N(x)
- category: NP\NP
  base: [not, never]
  semantics: \E Q F G.For(Q, \x.(F(x) & -G(x)))

- category: PP/NP
  base: without
  semantics: \E O C.C(\e.-Related(with, O, e))
- category: ((S\NP)\(S\NP))/NP
  base: without
  semantics: \E O V.Modified(V, \e.-Related(with, O, e))
  example: A man runs without shoes.
- category: (NP\NP)/NP
  base: without
  semantics: \E O Q.Restricted(Q, \x.-Related(with, O, x))
  example: A man without a hat runs.
- category: (S/S)/NP
  base: without
  semantics: \E O A K.A(\e.(-Related(with, O, e) & K(e)))
- category: (S/S)/NP
  base: without
  arg2_tags_not: .*VB[DG].*
  semantics: \E O A K.Under(E, A(\e.(-Related(with, O, e) & K(e))))
  example: Without water, plants die.
- category: ((S\NP)\(S\NP))/(S\NP)
  base: [without, instead_of]
  semantics: \E W V.Also(V, Negated(W))
  example: John left without paying.

- category: $sentence_subordinator
  base: [if, whenever]
  semantics: \E A B K.(Close(A) -> B(K))
  example: If John sings, Mary dances.
- category: $verb_subordinator
  base: [if, whenever]
  semantics: \E A V Q K.For(Q, \x.(Close(A) -> Does(V, x, K)))
  example: Mary dances if John sings.
- category: $sentence_subordinator
  base: [when, once]
  arg1_tags_not: .*VBD.*
  semantics: \E A B K.(Close(A) -> B(K))
  example: When John sings, Mary dances.
- category: $verb_subordinator
  base: [when, once]
  arg1_tags_not: .*VBD.*
  semantics: \E A V Q K.For(Q, \x.(Close(A) -> Does(V, x, K)))
  example: Mary dances when John sings.
- category: $verb_subordinator
  base: only_if
  semantics: \E A V Q K.For(Q, \x.(Does(V, x, K) -> Close(A)))
  example: Mary dances only if John sings.
- category: $sentence_subordinator
  base: only_if
  semantics: \E A B K.(B(K) -> Close(A))
- category: $sentence_subordinator
  base: unless
  semantics: \E A B K.(-Close(A) -> B(K))
  example: Unless John sings, Mary dances.
- category: $verb_subordinator
  base: unless
  semantics: \E A V Q K.For(Q, \x.(-Close(A) -> Does(V, x, K)))
  example: Mary dances unless John sings.
- category: [$beside_sentence]
  base: then
  previous_pos: ','
  semantics: \E A.A
  example: If John sings, then Mary dances.
