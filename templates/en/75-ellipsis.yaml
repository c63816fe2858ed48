# What a sentence leaves out, taken from the last verb phrase or noun before it.

- define: Again
  semantics: \V Q K.For(Q, \x.Elided(x, Does(V, x, K)))
- list: auxiliary
  items: [do, have, be, will]
- category: S[dcl]\NP
  base: $auxiliary
  next_tags_not: '[A-Z].*'
  previous_pos_not: EX
  parts: earlier_verb
  semantics: Again
  example: John sang and Mary did.
- category: S[dcl]\NP
  base: $auxiliary
  next_base: [too, not, either, also, at, 'on']
  previous_pos_not: EX
  parts: earlier_verb
  semantics: Again
  example: John sang and Mary did too.
- category: S[dcl]\NP
  pos: MD
  base_not: [will, shall]
  parts: [head_word, earlier_verb]
  semantics: Hedged
  example: John can sing and Mary can too.
- category: S[inv]/NP
  base: $auxiliary
  previous_base: [so, neither, nor]
  parts: earlier_verb
  semantics: Again
  example: John sang and so did Mary.
- {category: 'S[dcl]/S[inv]', base: so, semantics: \E A.A, example: John sang and so did Mary.}
- category: S[dcl]/S[inv]
  base: [neither, nor]
  semantics: \E A K.-A(K)
  example: John did not sing and neither did Mary.
- category: N
  base: '1'
  next_base_not: of
  parts: earlier_noun
  semantics: \N.N
  example: John owns a red car and Mary owns a blue one.
- category: NP
  base: '1'
  next_base_not: of
  parts: earlier_noun
  semantics: Some
- category: $beside_sentence
  base: [and, but]
  semantics: \E A.A
  example: But Mary sings.
- category: N/N
  base: own
  previous_pos: PRP$
  semantics: \E N.N
  example: Mary drives her own car.

# What may begin a phrase of a clause without a verb, as in "…, and Bob to Paris".
- list: gapping
  items: [to, by, 'on', at, in, from, with, for]
