# Nouns, names, pronouns, and what modifies a noun.

- category: N
  semantics: \E.Property(E)
  example: A dog barks.
- category: N
  base: '1'
  host_category: NP/N
  semantics: \E.Anything
  example: The red one is broken.
- category: N
  rule: opaque
  semantics: \E.Property(E)
  child_any_base_not: $negative

- list: title
  items: [president, minister, chancellor, premier, senator, governor, mayor, secretary, chairman,
          director, commissioner, spokesman, spokeswoman, ambassador, judge, justice, professor, pope,
          king, queen, prince, princess, emperor, bishop, archbishop, cardinal, general, marshal,
          colonel, captain, officer, chief, democrat, republican, coach, doctor, ceo]
- list: nationality
  items: ['\w\w+(ian|ish|ese|ean|can)', french, dutch, greek, german, swiss]
- list: indefinite_determiner
  items: [a, an, every, each, all, no, some, any, most, many, few, several, both, neither, not_every]
- category: N
  pos: [NNP, CD]
  base_not: ['1', $title]
  host_base_not: $indefinite_determiner
  semantics: \E x.(x = E)
  example: Rex barks.
- category: N
  rule: words
  tags: NNPS?( NNPS?)+
  child_any_base_not: $title
  host_base_not: $indefinite_determiner
  semantics: \E x.(x = E)
  example: John Smith sleeps.
- category: N
  pos: [AT_LEAST, MORE_THAN, AT_MOST, FEWER_THAN, EXACTLY]
  semantics: \E x.Amount(x, E)

- category: N/PP
  semantics: \E P x.(E(x) & P(\R.R(x)))
- category: N/S
  semantics: \E A x.(E(x) & That(x, Close(A)))
- category: N/(S\NP)
  semantics: \E V x.(E(x) & That(x, V(Some(Anything), Anything)))
- category: N/N
  surf: [$, us$]
  lemma: dollar
  semantics: \E N x.(E(x) & exists n.(N(n) & Count(x, n)))

# A noun phrase without a determiner.
- category: NP
  rule: lex
  child0_category: N
  semantics: Certain
  example: Children are playing.
- category: NP
  rule: lex
  child0_category: N
  head_pos: [NNS, NNPS]
  first_pos_not: [CD, AT_LEAST, MORE_THAN, $counting]
  previous_base_not: only
  first_base_not: only
  host_category: S[dcl]\NP
  host_tags: (RB )*(VBP|MD)( .*)?
  host_tags_not: (RB )*VBP (RB )*(VBG|VBN|IN)( .*)?
  semantics: \N F G.(Generic(Both(N, F)) & Every(N, F, G))
  example: Birds have wings.

- category: NP
  semantics: \E.Some(Property(E))
- category: NP
  pos: [NNP, PRP, CD]
  semantics: \E.Just(E)
  example: It is raining.
- category: NP
  base: [this, that, these, those]
  semantics: \E.Just(E)
  example: This is a dog.
- category: NP
  pos: EX
  semantics: \E F G.G(Expletive)
  example: There is a dog.
- {category: NP, surf: [i, me, myself], semantics: \E.Just(me), example: I sing.}
- {category: NP, surf: [we, us, ourselves], semantics: \E.Just(us), example: We sing.}
- {category: NP, surf: [he, him, himself], lemma: he, semantics: \E.Just(E), example: He sings.}
- {category: NP, surf: [she, her, herself], lemma: she, semantics: \E.Just(E), example: She sings.}
- {category: NP, surf: itself, lemma: it, semantics: \E.Just(E), example: A cat licks itself.}
- category: NP
  surf: [they, them, themselves]
  lemma: they
  semantics: \E.Just(E)
  example: They sing.
- category: NP
  rule: opaque
  child_any_base_not: [$negative, $quantifying]
  semantics: \E.Some(Property(E))

# Before the noun. An adjective is true of the thing itself, but a noun only says what kind of
# thing it is: a dog owner is no dog.
- category: [N/N, N\N]
  semantics: \E N x.(E(x) & N(x))
  example: A black dog barks.
- list: colours
  items: [black, white, red, green, blue, yellow, brown, orange, pink, purple, gray, grey]
- category: N/N
  pos: [NN, NNS, NNP, NNPS]
  base_not: [$colours, tan, silver, gold, blond, blonde, male, female, adult, baby, child, teenage,
             plastic, metal, giant, toy]
  semantics: \E N x.(N(x) & Kind(x, Property(E)))
  example: A tennis player sleeps.
# A gold ring is gold and a baby goat is a baby. A gold miner and a baby carriage are not.
- list: creature
  items: [animal, lion, tiger, bear, horse, pony, dog, puppy, cat, kitten, rabbit, bunny, duck, bird,
          eagle, owl, swan, chicken, fish, shark, dolphin, whale, snake, frog, turtle, monkey,
          elephant, giraffe, cow, bull, sheep, goat, pig, deer, fox, wolf, mouse, rat, spider, panda,
          dinosaur, rhino, seal, penguin, lemur, gorilla, hamster]
- category: N/N
  base: [baby, child]
  arg1_head_base_not: [$creature, boy, girl, brother, sister, son, daughter, man, woman, male, female,
                       actor, star, soldier, prodigy, student]
  semantics: \E N x.(N(x) & Kind(x, Property(E)))
  example: Ann bought a baby carriage.
- category: N/N
  base: [gold, silver, metal, plastic, toy]
  arg1_head_base: [miner, worker, surgeon, dealer, maker, trader, detector, mine, store, shop, factory,
                   company, industry, market, price, museum, surgery]
  semantics: \E N x.(N(x) & Kind(x, Property(E)))
  example: Bob is a gold miner.
- category: N/N
  pos: NNP
  base_not: $title
  semantics: \E N x.(N(x) & Kind(x, \y.(y = E)))
  example: A Google engineer sleeps.
- category: N/N
  pos: NNP
  words: $nationality
  semantics: \E N x.(E(x) & N(x))
# Before a name, a noun says what its bearer is.
- category: N/N
  pos: NN
  arg1_tags: NNP( NNP)*
  semantics: \E N x.(E(x) & N(x))
  example: The nurse Jane Smith sleeps.
- category: N/N
  base: $title
  arg1_tags: NNP( NNP)*
  arg1_first_base_not: $title
  semantics: \E N x.(E(x) & N(x))
  example: President Smith sleeps.
- category: N/N
  base: [another, other]
  semantics: \E N x.(N(x) & other(x))
- category: N/N
  pos: VBG
  semantics: \E N x.(N(x) & Holds(Active(E), x))
  example: A sleeping dog snores.
# A swimming pool does not swim.
- category: N/N
  surf: [swimming, sleeping, dining, living, waiting, running, walking, hiking, riding, washing, sewing,
         frying, cutting, diving, fishing, parking, reading, drinking, shopping, boxing, bathing,
         cooking, climbing, dressing, bowling, skating]
  arg1_head_base: [pool, bag, room, hall, shoe, boot, stick, trail, path, machine, pan, board, rod, boat,
                   lot, space, glass, water, fountain, cart, ring, glove, suit, oil, pot, wall, table,
                   alley, ball, rink, gear, pill, lesson]
  semantics: \E N x.(N(x) & Kind(x, Property(E)))
  example: Ann bought running shoes.
- category: N/N
  pos: VBN
  semantics: \E N x.(N(x) & Holds(Passive(E), x))
- category: [N/N, N\N]
  rule: opaque
  semantics: \E N x.(E(x) & N(x))

- category: [(N/N)/(N/N), (N/N)\(N/N)]
  semantics: \E M N x.(M(N, x) & Degree(x, E, M(Anything, x)))
  example: A very tall man sings.
- category: (N/N)/(N/N)
  pos: [JJ, NN, NNS, NNP, NNPS]
  semantics: \E M N x.(M(N, x) & Kind(x, Property(E)))

# After the noun.
- category: [NP\NP, NP/NP]
  semantics: \E Q.Restricted(Q, Property(E))
- category: [NP\NP, NP/NP]
  rule: opaque
  semantics: \E Q.Restricted(Q, Property(E))
- category: [NP\NP, NP/NP]
  rule: lex
  child0_category: [S\NP, S/NP]
  semantics: \V Q.Restricted(Q, Holds(V))
  example: A man wearing a hat is singing.
- category: NP\NP
  rule: lex
  child0_category: S[to]\NP
  semantics: \V Q.Restricted(Q, \x.Under(to, Holds(V, x)))
  example: She made a plan to leave.
- category: N\N
  rule: lex
  child0_category: [S\NP, S/NP]
  semantics: \V N.Both(N, Holds(V))
- category: [(NP\NP)/(S\NP), (NP\NP)/(S/NP)]
  semantics: \E V Q.Restricted(Q, Holds(V))
  example: A man who sings is happy.
- category: (NP\NP)/(S[dcl]\NP)
  arg1_tags: (RB )*VBD( .*)?
  arg1_first_base_not: be
  semantics: \E V Q.Restricted(Q, \x.Does(V, x, \e.Past(e)))
  example: A man who sang is happy.
- category: (NP\NP)/(S[dcl]\NP)
  arg1_first_base: will
  semantics: \E V Q.Restricted(Q, \x.Does(V, x, \e.Future(e)))
  example: A man who will sing is happy.
- category: [(N\N)/(S\NP), (N\N)/(S/NP)]
  semantics: \E V N.Both(N, Holds(V))
- category: (NP\NP)/(S\NP)
  pos: [IN, TO]
  base_not: that
  semantics: \E V Q.Restricted(Q, \x.Link(x, E, V(Some(Anything), Anything)))
- category: (NP\NP)/S
  semantics: \E A Q.Restricted(Q, \x.Link(x, E, Close(A)))
- category: (NP\NP)/S
  base: where
  semantics: \E A Q.Restricted(Q, \x.A(\e.in(e, x)))
  example: I like the town where she lives.
- category: [((NP\NP)/(S\NP))/N, ((NP\NP)/(S/NP))/N]
  semantics: \E N V Q.Restricted(Q, \y.exists x.(N(x) & Has(y, x) & Holds(V, x)))
  example: A man whose dog barks is tired.
- category: ((NP\NP)/S)\((NP\NP)/NP)
  semantics: \E P A Q.Restricted(Q, \x.A(\e.Is(P(Just(x), Just(e)), e)))
- category: [NP/(S\NP), NP/(S/NP)]
  semantics: \E V.Some(Holds(V))
- category: NP/S
  semantics: \E A.Some(\x.Link(x, E, Close(A)))
- category: NP
  rule: lex
  child0_category: S\NP
  semantics: \V.Some(\x.That(x, V(Some(Anything), Anything)))

# Possessives.
- define: Owned
  semantics: \O N F G.For(O, \y.The(\x.(N(x) & Has(y, x)), F, G))
- category: (NP/N)\NP
  semantics: \E.Owned
  example: The man's dog barks.

# "A group of boys sings" is about the boys.
- list: collective
  items: [group, crowd, bunch, couple, pair, herd, flock, pack, team, set, piece, slice, kind, type,
          sort, lot, pile, stack, bit, cluster, chunk, bowl, cup, glass, bottle, plate, spoonful]
- category: (NP\NP)/NP
  base: of
  previous_base: $collective
  semantics: \E O Q F G.For(Q, \z.O(\x.(of(z, x) & F(x)), G))
  example: A group of boys is singing.
- category: (NP\NP)/NP
  base: of
  previous_base: [group, crowd, team, couple, set, type, kind, lot]
  arg1_tags: (DT|PRP\$) (JJ )*NN|NNP( NNP)*
  semantics: \E O Q.Restricted(Q, Related(E, O))
  example: The team of the coach is singing.

# "The city of Rome" is Rome.
- category: (NP\NP)/NP
  base: of
  previous_base: [city, town, village, state, province, island, republic, port]
  arg1_tags: NNP( NNP)*
  semantics: \E O Q.Restricted(Q, Is(O))

# In "there is no man on a bike smiling", it is the man who does not smile.
- category: NP
  rule: ba
  previous_previous_pos: EX
  child1_child0_category: (NP\NP)/NP
  child1_child1_rule: ba
  child1_child1_child1_child0_category: S[ng]\NP
  parts: [child0, child1_child0, child1_child1_child0, child1_child1_child1]
  semantics: \Q P O M.M(P(O, Q))
  example: There is no man on a bike smiling.
