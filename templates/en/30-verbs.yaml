# Verbs, one template for each frame, and then the verbs that have a logic of their own.

- {category: S\NP, semantics: Active, example: A dog barks.}
- category: S\NP
  rule: opaque
  semantics: Active
- category: (S\NP)/NP
  semantics: \E.Object(Active(E))
  example: A dog chases a cat.
- category: (S\NP)/PP
  semantics: \E.Oblique(Active(E))
  example: A man is looking at a dog.
- category: ((S\NP)/PP)/PP
  semantics: \E P.Oblique(Oblique(Active(E), P))
- category: ((S\NP)/PP)/NP
  semantics: \E O.Oblique(Object(Active(E), O))
  example: A man puts a book on a table.
- category: ((S\NP)/NP)/PP
  semantics: \E P O.Oblique(Object(Active(E), O), P)
- category: (((S\NP)/PP)/PP)/NP
  semantics: \E O P.Oblique(Oblique(Object(Active(E), O), P))
- category: ((S\NP)/NP)/NP
  semantics: \E O.Object(Recipient(Active(E), O))
  example: John gave Mary a book.
- category: [(S\NP)/S, (S\NP)\S]
  semantics: \E.Clause(Active(E))
  example: John thinks that Mary sings.
- category: [(S\S)\NP, (S\S)/NP, (S/S)\NP]
  pos: [VB, VBD, VBP, VBZ]
  semantics: \E Q A.Clause(Active(E), A, Q)
- category: ((S\NP)/S)/NP
  semantics: \E O.Clause(Recipient(Active(E), O))
  example: John told Mary that Bill sings.
- category: ((S\NP)/S)/PP
  semantics: \E P.Clause(Oblique(Active(E), P))
- category: (S\NP)/(S\NP)
  semantics: \E.Control(Active(E))
  example: John wants to sing.
- category: ((S\NP)/(S\NP))/NP
  semantics: \E.ObjectControl(Active(E))
  example: John asked Mary to sing.
- category: ((S\NP)/NP)/(S\NP)
  semantics: \E W O.ObjectControl(Active(E), O, W)
- category: ((S\NP)/(S\NP))/PP
  semantics: \E P.Control(Oblique(Active(E), P))
- category: ((S\NP)/PP)/(S\NP)
  semantics: \E W.Oblique(Control(Active(E), W))

# In the passive, the subject is the event's object.
- {category: 'S[pss]\NP', semantics: Passive, example: A song is being sung.}
- category: (S[pss]\NP)/PP
  semantics: \E.Oblique(Passive(E))
  example: A book is put on a table.
- category: ((S[pss]\NP)/PP)/PP
  semantics: \E P.Oblique(Oblique(Passive(E), P))
- category: (S[pss]\NP)/NP
  semantics: \E O Q K.For(Q, \x.For(O, \y.exists e.(E(e) & to(e, x) & obj(e) = y & K(e))))
  example: Mary was given a book.
- category: (S[pss]\NP)/S
  semantics: \E.Clause(Passive(E))
- category: (S[pss]\NP)/(S\NP)
  semantics: \E.Control(Passive(E))
  example: Mary was asked to sing.
- category: ((S[pss]\NP)/(S\NP))/PP
  semantics: \E P.Control(Oblique(Passive(E), P))

- category: (S[pss]\NP)/(S[adj]\NP)
  semantics: \E W.Also(Control(Passive(E), W), W)
  base: [paint, dye, color, colour]
  example: The door is painted red.
- category: ((S\NP)/(S[to]\NP))/NP
  base: use
  semantics: \E O W Q K.For(Q, \x.For(O, \y.(Does(Object(Active(E), Just(y)), x, K) & Does(W, x, \e.with(e, y)))))
  example: A man is using a knife to open a box.

# To give up is not to give.
- list: idiomatic_verb
  items: [give (up|in), turn (down|out), put off, call off, pass (away|out), make up, run out,
          break (down|out), carry out, figure out, rule out, show (up|off), throw up, blow up, lay off,
          set up, bring up, take over, kick off, drop out, back (down|out), step down]
- {category: S\NP, rule: words, words: $idiomatic_verb, semantics: Active, example: John gave up.}
- {category: 'S[pss]\NP', rule: words, words: $idiomatic_verb, semantics: Passive}
- category: (S\NP)/NP
  rule: words
  words: $idiomatic_verb
  semantics: \E.Object(Active(E))
  example: John turned down the offer.

# Nor is to run for mayor to run.
- category: S\NP
  rule: words
  words: ['(run|stand) for (mayor|president|governor|senator|office|election|parliament|congress)',
          lose weight, kick the bucket]
  semantics: Active
  example: Ann is running for mayor.

# Auxiliaries, and "to".
- category: (S\NP)/(S\NP)
  base: [be, do, to, will, shall]
  semantics: \E V.V
  example: A dog is barking.
- category: (S\NP)/(S[pt]\NP)
  base: have
  semantics: \E V.V
  example: A dog has barked.
- category: (S\NP)/(S[pss]\NP)
  base: [have, get]
  semantics: \E V.V
  example: A man is getting painted.
# To be at it is not to have done it.
- list: telic
  items: [win, die, drown, reach, arrive, finish, become, build, cross, write, compose]
- category: (S\NP)/(S[ng]\NP)
  surf: [was, were]
  arg1_head_base: $telic
  semantics: \E.Hedged(underway)
  example: John was winning the race.
- category: (S[dcl]\NP)/(S[to]\NP)
  base: be
  semantics: \E.Hedged(to)
- category: (S[ng]\NP)/(S[to]\NP)
  base: go
  semantics: \E.Hedged(to)
  example: Ann is going to win.
- category: [(S/(S\NP))/NP]
  base: [be, do, have, will]
  semantics: \E Q V.V(Q)
- category: [S/S]
  base: [that, for]
  semantics: \E A.A
  example: John thinks that Mary sings.
- category: S[qem]/S
  semantics: \E A K.Under(E, A(K))
- category: ['S[qem]/(S\NP)', 'S[qem]/(S/NP)']
  semantics: \E V K.Under(E, V(Some(Anything), K))
- category: (S[for]/(S\NP))/NP
  semantics: \E Q V.V(Q)

# The copula. What modifies it is said of the subject.
- category: (S\NP)/NP
  base: be
  semantics: \E O Q K.For(Q, \x.O(\y.(x = y), K))
  example: Rex is a dog.
- category: (S\NP)/PP
  base: be
  semantics: \E P Q K.For(Q, \x.P(\R.(R(x) & K(x))))
  example: A dog is in the park.
- category: S\NP
  base: be
  semantics: \E.Predicated(Property(E))
- category: ((S\NP)/PP)/NP
  base: be
  semantics: \E O P Q K.For(Q, \x.O(\y.(x = y), \y.P(\R.(R(y) & K(y)))))
- category: ((S\NP)/(S\NP))/NP
  base: be
  semantics: \E O V Q K.For(Q, \x.O(\y.(x = y), \y.Does(V, y, K)))
- category: (S\NP)/S
  base: be
  semantics: \E A.Predicated(\x.That(x, Close(A)))

# Adjectives after the copula.
- category: S[adj]\NP
  semantics: \E.Predicated(Property(E))
  example: The dog is black.
- {category: 'S[adj]\NP', pos: NNP, semantics: '\E.Predicated(\x.(x = E))'}
- category: (S[adj]\NP)/PP
  semantics: \E P Q K.For(Q, \x.P(\R.(Towards(x, Property(E), \z.R(z)) & K(x))))
  example: A man is afraid of a dog.
- category: (S[adj]\NP)/NP
  semantics: \E O Q K.For(Q, \x.For(O, \y.(E(x, y) & K(x))))
- category: (S[adj]\NP)/S
  semantics: \E A.Predicated(\x.Link(x, E, Close(A)))
  example: John is sure that Mary sings.
- category: (S[adj]\NP)/(S\NP)
  semantics: \E V Q K.For(Q, \x.(Link(x, E, Holds(V, x)) & K(x)))
- category: (S[adj]\NP)/((S\NP)/NP)
  semantics: \E V Q K.For(Q, \x.(Link(x, E, V(Just(x), Some(Anything), Anything)) & K(x)))

# Tense goes on the clause's event, or around its state. What never happens has none.
- category: S[dcl]
  rule: ba
  child0_category: NP
  child1_category: S[dcl]\NP
  semantics: \Q V K.V(Q, \e.(Now(e) & K(e)))
  example: A dog barks.
- category: S[dcl]
  rule: ba
  child0_category: NP
  child1_category: S[dcl]\NP
  child1_tags: ((RB|DT|NNP?|,) )*VBD( .*)?
  semantics: \Q V K.V(Q, \e.(Past(e) & K(e)))
  example: A dog barked.
- category: S[dcl]
  rule: ba
  child0_category: NP
  child1_category: S[dcl]\NP
  child1_first_base: have
  child1_tags: VB[PZ](( RB)* VBN( .*)?|( RB)*)
  semantics: \Q V K.V(Q, \e.(Past(e) & K(e)))
  example: A dog has barked.
- category: S[dcl]
  rule: ba
  child0_category: NP
  child1_category: S[dcl]\NP
  child1_words: have be .* (since|for) .*
  child1_tags: VB[PZ] VBN VBG .*
  semantics: \Q V K.V(Q, \e.(Past(e) & Now(e) & K(e)))
  example: A dog has been barking since noon.
- category: S[dcl]
  rule: ba
  child0_category: NP
  child1_category: S[dcl]\NP
  child1_first_base: [will, shall]
  semantics: \Q V K.V(Q, \e.(Future(e) & K(e)))
  example: A dog will bark.
- category: S[dcl]
  rule: ba
  child0_category: NP
  child1_category: S[dcl]\NP
  child1_words: (\S+ )?be .*
  child1_tags: (RB )?VBD (?!(RB )*VB[GN]).*
  child1_head_category: ['S[adj]\NP', '(S[adj]\NP)/X', '(S[dcl]\NP)/NP', '(S[dcl]\NP)/PP']
  semantics: \Q V K.V(\F G.Q(F, \x.Then(Past, G(x))), K)
  example: A dog was hungry.
- category: S[dcl]
  rule: ba
  child0_category: NP
  child1_category: S[dcl]\NP
  child1_words: will (\S+ )?be .*
  child1_tags_not: MD (RB )*VB (RB )*VB[GN].*
  semantics: \Q V K.V(\F G.Q(F, \x.Then(Future, G(x))), K)
  example: A dog will be hungry.
- category: S[dcl]
  rule: ba
  child0_category: NP
  child1_category: S[dcl]\NP
  child1_first_base: never
  child1_tags: RB VB[PZ].*
  semantics: \Q V.V(Q)
  example: A dog never barks.

# "Among the guests are two doctors".
- category: (S\PP)/NP
  base: be
  semantics: \E O P K.For(O, \x.P(\R.(R(x) & K(x))))
