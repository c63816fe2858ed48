# Coordination. The node "and X" takes the conjunction C, the right side R and the left side L.
# A comma in a list means what the list's last conjunction means.

- category: [conj, ',', ';', ':', '.', LRB, RRB]
  semantics: \E.E

- list: alternative
  items: ['(or|nor) .*', ', (.* )?(or|nor) .*']

- category: N\N
  rule: conj
  semantics: \C R L x.(L(x) & R(x))
- category: N\N
  rule: conj
  words: $alternative
  semantics: \C R L x.(L(x) | R(x))

- category: S\S
  rule: conj
  semantics: \C R L K.(L(K) & R(K))
  example: John sings and Mary dances.
- category: S\S
  rule: conj
  words: $alternative
  semantics: \C R L K.(L(K) | R(K))
  example: John sings or Mary dances.

- category: NP\NP
  rule: conj
  semantics: \C R L F G.(L(F, G) & R(F, G))
  example: A man and a woman sing.
- category: NP\NP
  rule: conj
  words: $alternative
  semantics: \C R L F G.(L(F, G) | R(F, G))
  example: A man or a woman sing.

- category: PP\PP
  rule: conj
  semantics: \C R L D.(L(D) & R(D))
- category: PP\PP
  rule: conj
  words: $alternative
  semantics: \C R L D.(L(D) | R(D))

- category: (N/N)\(N/N)
  rule: conj
  semantics: \C R L N x.(N(x) & (L(Anything, x) & R(Anything, x)))
  example: A black and white dog runs.
- category: (N/N)\(N/N)
  rule: conj
  words: $alternative
  semantics: \C R L N x.(N(x) & (L(Anything, x) | R(Anything, x)))
  example: A black or white dog runs.

- category: [(S\NP)\(S\NP), (S/NP)\(S/NP)]
  rule: conj
  semantics: \C R L Q K.For(Q, \x.(Does(L, x, K) & Does(R, x, K)))
  example: A man sings and dances.
- category: [(S\NP)\(S\NP), (S/NP)\(S/NP)]
  rule: conj
  words: $alternative
  semantics: \C R L Q K.For(Q, \x.(Does(L, x, K) | Does(R, x, K)))
  example: A man sings or dances.

- category: ((S\NP)/NP)\((S\NP)/NP)
  rule: conj
  semantics: \C R L O Q K.For(Q, \x.For(O, \y.(Does(L(Just(y)), x, K) & Does(R(Just(y)), x, K))))
  example: A man is washing and cutting a carrot.
- category: ((S\NP)/NP)\((S\NP)/NP)
  rule: conj
  words: $alternative
  semantics: \C R L O Q K.For(Q, \x.For(O, \y.(Does(L(Just(y)), x, K) | Does(R(Just(y)), x, K))))
  example: A man is washing or cutting a carrot.

- category: [((S\NP)/X)\((S\NP)/X), ((S\NP)\X)\((S\NP)\X)]
  rule: conj
  child1_category_not: (S\NP)/NP
  semantics: \C R L A Q K.For(Q, \x.(Does(L(A), x, K) & Does(R(A), x, K)))
- category: [((S\NP)/X)\((S\NP)/X), ((S\NP)\X)\((S\NP)\X)]
  rule: conj
  child1_category_not: (S\NP)/NP
  words: $alternative
  semantics: \C R L A Q K.For(Q, \x.(Does(L(A), x, K) | Does(R(A), x, K)))

- category: (NP\NP)\(NP\NP)
  rule: conj
  semantics: \C R L Q.Restricted(Q, \x.(Is(L(Just(x)), x) & Is(R(Just(x)), x)))
- category: (NP\NP)\(NP\NP)
  rule: conj
  words: $alternative
  semantics: \C R L Q.Restricted(Q, \x.(Is(L(Just(x)), x) | Is(R(Just(x)), x)))

- category: [(S/S)\(S/S), (PP/NP)\(PP/NP)]
  rule: conj
  semantics: \C R L A K.(L(A, K) & R(A, K))
- category: [(S/S)\(S/S), (PP/NP)\(PP/NP)]
  rule: conj
  words: $alternative
  semantics: \C R L A K.(L(A, K) | R(A, K))

# "Dogs and cats" with one determiner are things of both kinds, not things that are both.
- category: N\N
  rule: conj
  child1_head_pos: [NNS, NNPS]
  semantics: \C R L x.(L(x) | R(x))

# Some things are true only of two together: if Ann and Bob are a couple, neither is one.
- define: Together
  semantics: \L R F G.For(L, \x.For(R, \y.exists z.(Pair(z, x, y) & F(z) & G(z))))
- category: S[dcl]
  rule: ba
  child0_child1_rule: conj
  child0_child1_child0_base: and
  child1_words: ['(\S+ )?(be|make|form|become) an? (\S+ )*(couple|pair|team|duo|family|match)',
                 '(\S+ )?be (\S+ )?(similar|alike|different|identical|equal|compatible)',
                 '(\S+ )?(meet|collide)( (in|at|on) .*| yesterday| today)?',
                 '.* [0-9]+ .*(together|between they|between them|in total|altogether)']
  parts: [child0_child0, child0_child1_child1, child1]
  semantics: \L R V K.V(Together(L, R), K)
  example: Ann and Bob are a couple.

# Who did which is not worked out, so neither is said to have done both.
- category: S[dcl]
  rule: ba
  child0_child1_rule: conj
  child1_last_base: respectively
  parts: [child0_child0, child0_child1_child1, child1]
  semantics: \L R V K.V(Together(L, R), K)
  example: Ann and Bob bought a house and a car respectively.

# A determiner carries on to a bare noun phrase: "no friends or relatives".
- category: NP\NP
  rule: conj
  parent_first_base: 'no'
  child1_rule: lex
  child1_first_pos: [NN, NNS, JJ]
  semantics: \C R L F G.(L(F, G) & -R(F, G))
  example: John has no friends or relatives.
- category: NP\NP
  rule: conj
  parent_first_base: [every, each, all]
  child1_rule: lex
  child1_first_pos: [NN, NNS, JJ]
  semantics: \C R L F G.(L(F, G) & Any(Is(R), F, G))
  example: All cats and dogs sleep.
- category: N\N
  rule: conj
  parent_host_base: [every, each, all, no]
  semantics: \C R L x.(L(x) | R(x))

# "Nothing but water", and "not tea but coffee", which stands under the negation.
- category: NP\NP
  rule: conj
  child0_base: but
  previous_base: [nothing, nobody, everything, everyone, everybody, anything, anyone, none, all]
  semantics: \C R L.Except(R, L)
  example: Nobody but John sings.
- {category: NP\NP, rule: conj, child0_base: except, semantics: '\C R L.Except(R, L)'}
- category: NP\NP
  rule: conj
  child0_base: but
  parent_previous_base: not
  semantics: \C R L F G.(L(F, G) | -R(F, G))
  example: John is not a teacher but a student.

- category: (S\NP)\(S\NP)
  rule: conj
  child0_base: instead_of
  semantics: \C R L.Also(L, Negated(R))
  example: Ann danced rather than sang.

# Neither … nor.
- category: NP/NP
  base: neither
  semantics: \E Q F G.-Q(F, G)
  example: Neither John nor Mary sings.
- category: $beside_verb
  base: neither
  semantics: \E.Negated
  example: John neither sings nor dances.
- category: [NP/NP, $beside_verb, S/S]
  base: [either, both]
  arg1_words: .* (and|or) .*
  semantics: \E A.A
  example: Either John or Mary sings.

# Apposition: one thing under two descriptions.
- category: NP\NP
  rule: conj
  child0_pos: ','
  child1_words_not: (.* )?(and|or|nor) .*
  semantics: \C R L F G.L(Both(Is(R), F), G)
# It stays true of a name whatever is said around it.
- category: NP\NP
  rule: conj
  child0_pos: ','
  child1_words_not: (.* )?(and|or|nor) .*
  child1_first_base_not: $quantifying
  parent_child0_tags: NNP( NNP)*
  semantics: \C R L F G.(Given(For(L, Is(R))) & L(Both(Is(R), F), G))
  example: John thinks that Rex, a dog, barks.
- category: NP\NP
  rule: conj
  child0_pos: ','
  child1_tags: NNP( NNP)*
  parent_child0_first_pos: [DT, PRP$, NNP]
  parent_child0_first_base_not: [$quantifying, a, an, any, some]
  semantics: \C R L F G.(Given(For(R, Is(L))) & L(Both(Is(R), F), G))
  example: John thinks that his dog, Rex, barks.
- category: NP\NP
  rule: conj
  child0_pos: ','
  child1_tags: NNP( NNP)?
  parent_child0_tags: NNP( NNP)*
  parent_child0_last_base_not: $title
  semantics: \C R L.Restricted(L, Related(in, R))
  example: John lives in Austin, Texas.
- category: NP\NP
  rule: lex
  child0_category: NP
  semantics: \R L F G.L(Both(Is(R), F), G)
- category: [(NP\NP)/NP]
  pos: [-LRB-, LRB, ':', ',']
  semantics: \E R L F G.L(Both(Related(aside, R), F), G)
- category: (NP\NP)/NP
  pos: [-LRB-, LRB]
  arg1_tags: NNP
  semantics: \E R L F G.L(Both(Is(R), F), G)
  example: The World Trade Organization (WTO) is large.

# "Taller than Ann or Bob" is taller than both.
- category: NP\NP
  rule: conj
  child0_base: or
  parent_previous_base: than
  semantics: \C R L F G.(L(F, G) & R(F, G))
  example: John is taller than Ann or Bob.
