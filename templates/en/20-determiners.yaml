# Determiners, numerals and the pronouns that quantify.

- category: NP/N
  semantics: \E N.Some(Both(Property(E), N))
- {category: NP/N, base: another, lemma: other, semantics: '\E N.Some(Both(N, Property(E)))'}
- {category: NP/N, base: [a, an], semantics: \E.Certain, example: A dog barks.}
- {category: NP/N, base: [some, any, either], semantics: \E.Some, example: Some dogs bark.}
- {category: NP/N, base: [the, this, that, these, those], semantics: \E.The, example: The dog barks.}
- category: NP/N
  base: [every, each, all]
  semantics: \E N F G.(Universal(Both(N, F)) & Every(N, F, G))
  example: Every dog barks.
- category: NP/N
  base: half
  semantics: \E N.Some(\x.(E(x) & exists y.(N(y) & of(x, y))))
  example: Ann ate half a cake.
# "Did not eat some of them" is about certain ones, and leaves open that others were eaten. Where
# "some" cannot be lifted above "not", it is only marked as particular.
- category: S\NP
  rule: fa
  child0_last_base: not
  child1_rule: fa
  child1_child0_category: (S[b]\NP)/NP
  child1_child1_rule: fa
  child1_child1_child0_base: some
  child1_child1_head_pos: NNS
  parts: [child0, child1_child0, child1_child1_child1]
  semantics: \M V N Q K.For(Q, \x.For(Some(N), \y.Does(M(V(Just(y))), x, K)))
  example: Ann did not answer some questions.
- category: NP/N
  base: some
  arg1_head_pos: NNS
  host_previous_base: not
  host_category: (S[b]\NP)/NP
  semantics: \E N.Some(\x.(N(x) & Particular(x)))
  example: Ann did not answer some questions in time.
- {category: NP/N, base: no, semantics: \E.None, example: No dog barks.}
- category: NP/N
  base: not_every
  semantics: \E N F G.-Any(N, F, G)
  example: Not every dog barks.
# After these, "any" is "some". As any other subject, it is "every".
- list: before_some
  items: [if, whether, unless, when, whenever, before, think, doubt, deny]
- category: NP/N
  base: any
  previous_base_not: $before_some
  host_category: S[dcl]\NP
  semantics: \E.Any
  example: Any dog can bark.
- category: NP/N
  base: both
  semantics: \E N F G.(Some(\x.(N(x) & Count(x, 2)), F, G) & Any(N, F, G))
  example: Both of the dogs bark.
- category: NP/N
  base: neither
  semantics: \E N F G.(Given(Some(N, F, Anything)) & None(N, F, G))
  example: Neither dog barks.
- category: NP/N
  base: few
  semantics: \E N.None(\x.(N(x) & many(x)))
  example: Few dogs bark.
- category: NP/N
  base: most
  semantics: \E N F G.Most(\x.(N(x) & F(x)), \x.G(x))
  example: Most dogs bark.

- {category: NP/N, surf: my, semantics: \E.Owned(Just(me)), example: My dog barks.}
- {category: NP/N, surf: your, semantics: \E.Owned(Just(you)), example: Your dog barks.}
- {category: NP/N, surf: our, semantics: \E.Owned(Just(us)), example: Our dog barks.}
- {category: NP/N, surf: his, lemma: he, semantics: \E.Owned(Just(E)), example: His dog barks.}
- {category: NP/N, surf: her, lemma: she, semantics: \E.Owned(Just(E)), example: Her dog barks.}
- {category: NP/N, surf: its, lemma: it, semantics: \E.Owned(Just(E)), example: Its tail wags.}
- {category: NP/N, surf: their, lemma: they, semantics: \E.Owned(Just(E)), example: Their dog barks.}

# Before a whole noun phrase.
- category: NP/NP
  base: [all, both]
  semantics: \E Q.Every(Is(Q))
  example: All my friends sing.
- category: NP/NP
  base: not
  semantics: \E Q F G.-Q(F, G)
- define: Only
  semantics: \N F G.(Given(Some(N, F, G)) & all y.(G(y) -> (N(y) & F(y))))
- category: NP/NP
  base: only
  semantics: \E Q.Only(Is(Q))
  example: Only John sings.
- {category: NP/N, base: only, semantics: \E.Only}
- {category: NP, rule: lex, words: 'only \S+', parts: last, semantics: Only}
- category: NP/NP
  base: [either, even, also]
  semantics: \E Q.Q

# Pronouns. The parser may call one a noun or a noun phrase.
- define: Person
  semantics: \x.person(x)
- list: someone
  items: [someone, somebody, anyone, anybody]
- list: something
  items: [something, anything]
- category: N
  base: [$someone, everyone, everybody, nobody]
  semantics: \E.Person
- category: N
  base: [$something, everything, nothing]
  semantics: \E.Anything
- {category: NP, base: $someone, semantics: \E.Certain(Person), example: Someone sings.}
- {category: NP, base: $something, semantics: \E.Some(Anything), example: Something moves.}
- {category: NP, base: [everyone, everybody], semantics: \E.Every(Person), example: Everyone sings.}
- {category: NP, base: [everything, all], semantics: \E.Any(Anything), example: Everything moves.}
- {category: NP, base: nobody, semantics: \E.None(Person), example: Nobody sings.}
- {category: NP, base: [nothing, none], semantics: \E.None(Anything), example: Nothing moves.}
- category: NP
  base: [anyone, anybody]
  previous_base_not: $before_some
  host_category: S[dcl]\NP
  semantics: \E.Any(Person)
  example: Anyone who sings is happy.
- {category: NP, rule: lex, head_base: [anyone, anybody, $something], semantics: Some}
- {category: NP, rule: lex, head_base: [everyone, everybody, everything], semantics: Every}
- {category: NP, rule: lex, head_base: [nobody, nothing], semantics: None}
- category: NP
  rule: lex
  head_base: [anyone, anybody, anything]
  previous_base_not: $before_some
  host_category: S[dcl]\NP
  semantics: Any

# Numerals. A plural is one entity with a count; "at most three" denies that any has more.
- category: N/N
  pos: CD
  semantics: \E N x.(N(x) & Count(x, E))
  example: Three dogs bark.
- category: N/N
  pos: CD
  previous_base: [a, an]
  next_pos: NN
  arg1_tags: NN NN
  semantics: \E N x.(N(x) & Amount(x, E))
  example: Bob bought a 3 bedroom house.
- category: N/N
  pos: [AT_LEAST, FEWER_THAN]
  semantics: \E N x.(N(x) & AtLeast(x, E))
  example: At least three dogs bark.
- category: N/N
  pos: [MORE_THAN, AT_MOST]
  semantics: \E N x.(N(x) & MoreThan(x, E))
  example: More than three dogs bark.
- category: N/N
  pos: [CD, AT_LEAST, FEWER_THAN]
  base: '1'
  previous_base_not: [in, within]
  semantics: \E N.N
  example: One dog barks.
- category: NP
  rule: lex
  first_pos: [AT_LEAST, MORE_THAN]
  semantics: Some
- category: NP
  rule: lex
  first_pos: [AT_MOST, FEWER_THAN]
  semantics: None
  example: At most three dogs bark.
- category: NP/N
  pos: EXACTLY
  semantics: >-
    \E N F G.(Some(\x.(N(x) & Count(x, E)), F, G) & None(\x.(N(x) & MoreThan(x, E)), F, G))
  example: Exactly three dogs bark.
