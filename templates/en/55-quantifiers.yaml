# Quantifiers away from their usual place before a noun.

# "The dogs all bark".
- category: $beside_verb
  base: [all, each, both]
  arg1_words_not: .* and .*
  semantics: \E V Q K.(V(Q, K) & V(Any(Is(Q)), K))
  example: The dogs all bark.

- category: [((S\NP)\(S\NP))/N, ((S\NP)/(S\NP))/N]
  base: [every, each, all]
  semantics: \E N V Q K.For(Q, \x.all y.(N(y) -> Does(V, x, \e.(during(e, y) & K(e)))))
  example: John runs every morning.
- category: (S/S)/N
  base: [every, each, all]
  semantics: \E N A K.all y.(N(y) -> A(\e.(during(e, y) & K(e))))
  example: Every morning John runs.

# "The residents can travel" is about all of them, as "Birds have wings" is.
- category: NP/N
  base: the
  arg1_head_pos: [NNS, NNPS]
  host_category: S[dcl]\NP
  host_first_base: [can, may, must, have]
  host_tags_not: \S+ (RB )*VBN.*
  semantics: \E N F G.(The(N, F, G) & Any(N, F, G))
  example: The dogs can swim.

- category: NP/N
  base: not_most
  semantics: \E N F G.-Most(\x.(N(x) & F(x)), \x.G(x))
  example: At most half of the dogs bark.

- define: Except
  semantics: \O Q.Restricted(Q, \x.-Is(O, x))
- category: (NP\NP)/NP
  base: [except, but]
  semantics: \E.Except
  example: Every dog except Rex barks.

- category: S\NP
  rule: fa
  child0_first_base: be
  child1_child0_base: [all, both]
  child1_child0_category: NP/NP
  child1_words_not: .* and .*
  parts: [child0, child1_child1]
  semantics: \V O Q K.(V(O, Q, K) & V(O, Any(Is(Q)), K))
  example: The guests were all doctors.

# After one of these and a noun, "the" with that noun is about all of them, and not just some.
- list: partitive
  items: ['(some|one|two|three|four|five|ten|[0-9]+|many|few|several|most|half) of the']
