# Adverbs, particles, prepositions and subordinate clauses.

- category: $beside_verb
  pos_not: [VB, VBD, VBG, VBN, VBP, VBZ, MD, TO]
  category_not: ['(S[adj]\NP)/(S[to]\NP)', '(S[adj]\NP)/(S[ng]\NP)', '(S[adj]\NP)/(S[b]\NP)',
                 '(S[dcl]\NP)/(S[to]\NP)', '(S[pss]\NP)/(S[to]\NP)']
  semantics: \E V.Modified(V, Property(E))
  example: Ann quickly escaped.
- category: $after_verb
  semantics: \E V.Modified(V, Property(E))
  example: A man stands up.
- category: $beside_verb
  rule: opaque
  semantics: \E V.Hedged(E, V)
- category: $beside_sentence
  base_not: [that, for, whether, if]
  semantics: \E A K.A(Both(Property(E), K))
  example: Yesterday a dog barked.
- category: $beside_sentence
  rule: opaque
  semantics: \E A K.Under(E, A(K))
- category: [((S\NP)\(S\NP))/((S\NP)\(S\NP)), ((S\NP)\(S\NP))\((S\NP)\(S\NP)),
             ((S\NP)/(S\NP))/((S\NP)/(S\NP))]
  semantics: \E M V.M(Modified(V, Property(E)))
  example: A dog barks very loudly.
- category: [(S/S)/(S/S), (S/S)\(S/S)]
  semantics: \E M A.M(\K.A(Both(Property(E), K)))
- category: [(NP\NP)/(NP\NP), (NP\NP)\(NP\NP)]
  semantics: \E M Q.M(Restricted(Q, Property(E)))
- category: [PP/PP, PP\PP]
  semantics: \E P C.P(\R.C(Both(Property(E), R)))
- category: PP
  semantics: \E C.C(Property(E))
- category: PP
  rule: opaque
  semantics: \E C.C(Property(E))
- category: [((S\NP)\(S\NP))/N, ((S\NP)/(S\NP))/N]
  semantics: \E N V.Modified(V, \e.exists x.(N(x) & E(x) & during(e, x)))
  example: John sang this morning.
- category: [(S/S)/N, (S\S)/N]
  semantics: \E N A K.A(\e.(exists x.(N(x) & E(x) & during(e, x)) & K(e)))
- category: (NP\NP)/N
  semantics: \E N Q.Restricted(Q, \y.exists x.(N(x) & E(x) & during(y, x)))
- category: ((S\NP)\(S\NP))\NP
  semantics: \E O V.Modified(V, Related(E, O))
  example: A dog barked two days ago.
- category: (S/S)\NP
  pos_not: [VB, VBD, VBP, VBZ]
  semantics: \E O A K.A(Both(Related(E, O), K))
- category: (S[adj]\NP)\NP
  semantics: \E O.Predicated(Related(E, O))

# Prepositions.
- category: PP/NP
  semantics: \E O C.For(O, \y.C(\e.E(e, y)))
  example: A man is looking at a dog.
- category: $verb_preposition
  pos_not: [VB, VBD, VBG, VBN, VBP, VBZ]
  semantics: \E O V.Modified(V, Related(E, O))
- category: ((S\NP)\(S\NP))/NP
  semantics: \E O V.Modified(V, Related(E, O))
  example: A dog runs in a park.
- category: ((S\NP)\(S\NP))/NP
  arg1_first_base: $quantifying
  base_not: with
  semantics: \E O V Q K.For(Q, \x.For(O, \y.Does(V, x, \e.(E(e, y) & K(e)))))
  example: A dog runs in every park.
- category: $sentence_preposition
  pos_not: [VB, VBD, VBP, VBZ]
  semantics: \E O A K.For(O, \y.A(\e.(E(e, y) & K(e))))
  example: In a park, a dog runs.
- category: (NP\NP)/NP
  previous_base_not: $collective
  semantics: \E O Q.Restricted(Q, Related(E, O))
- category: (NP\NP)/NP
  base_not: of
  semantics: \E O Q.Restricted(Q, Related(E, O))
  example: A group in a park sings.
- category: (N\N)/NP
  semantics: \E O N.Both(N, Related(E, O))
- category: [(N\N)/N, (N/N)/N]
  semantics: \E M N.Both(N, Related(E, Some(M)))
- category: ((S\NP)\(S\NP))/PP
  semantics: \E P V.Oblique(Modified(V, Property(E)), P)
- category: (NP\NP)/PP
  semantics: \E P Q.Restricted(Q, \x.(E(x) & P(\R.R(x))))
- category: (S/S)/PP
  semantics: \E P A K.Under(E, P(\R.A(Both(R, K))))

# "By" names the subject of a passive.
- category: PP/NP
  base: by
  host_head_category: ['S[pss]\NP', '(S[pss]\NP)/X', '((S[pss]\NP)/X)/Y']
  semantics: \E O C.For(O, \y.C(\e.(subj(e) = y)))
- category: ((S\NP)\(S\NP))/NP
  base: by
  arg2_head_category: ['S[pss]\NP', '(S[pss]\NP)/X', '((S[pss]\NP)/X)/Y']
  semantics: \E O V Q K.For(Q, \x.For(O, \y.Does(V, x, \e.(subj(e) = y & K(e)))))
  example: A song is being sung by a man.

# A verb phrase that modifies another has the same subject.
- category: $beside_verb
  rule: lex
  child0_category: S\NP
  semantics: \W V.Also(V, W)
- category: $beside_verb
  rule: lex
  child0_category: S[to]\NP
  semantics: \W V Q K.For(Q, \x.Does(V, x, \e.(Link(e, to, Holds(W, x)) & K(e))))
  example: A man runs to catch a bus.
- category: $beside_sentence
  rule: lex
  child0_category: S\NP
  semantics: \W A K.A(\e.(Link(e, while, W(Some(Anything), Anything)) & K(e)))
- category: $beside_verb
  rule: lex
  child0_category: NP
  semantics: \O V.Modified(V, Related(during, O))
- category: $beside_sentence
  rule: lex
  child0_category: NP
  semantics: \O A K.A(Both(Related(during, O), K))
- category: [((S\NP)\(S\NP))/(S\NP), ((S\NP)/(S\NP))/(S\NP)]
  semantics: \E W V Q K.For(Q, \x.Does(V, x, \e.(Link(e, E, Holds(W, x)) & K(e))))
- category: ((S\NP)\(S\NP))/(S[ng]\NP)
  base: [after, by, when, since]
  semantics: \E W V Q K.For(Q, \x.(Holds(W, x) & Does(V, x, \e.(Link(e, E, Holds(W, x)) & K(e)))))
  example: A man sleeps after eating.
- category: ((S\NP)\(S\NP))/(S\NP)
  base: [while, whilst]
  semantics: \E W V.Also(V, W)
  example: A man sings while dancing.
- category: ((S\NP)\(S\NP))/(S[dcl]\NP)
  base: [who, that, which]
  arg2_first_base: be
  semantics: \E W V.Also(V, W)
  example: It was Ann who broke the window.
- category: (S/S)/(S\NP)
  semantics: \E W A K.A(\e.(Link(e, E, W(Some(Anything), Anything)) & K(e)))
- category: PP/(S\NP)
  semantics: \E W C.C(\e.Link(e, E, W(Some(Anything), Anything)))
- category: PP/S
  semantics: \E A C.C(\e.Link(e, E, Close(A)))

# A subordinate clause is tied to the main event. After some words it is true as well.
- list: veridical_subordinator
  items: [after, because, since, when, although, though, once]
- category: $verb_subordinator
  semantics: \E A V.Modified(V, \e.Link(e, E, Close(A)))
- category: $sentence_subordinator
  semantics: \E A B K.B(\e.(Link(e, E, Close(A)) & K(e)))
  example: Before Mary sang, John left.
- category: $verb_subordinator
  base: $veridical_subordinator
  semantics: \E A V Q K.(Close(A) & V(Q, \e.(Link(e, E, Close(A)) & K(e))))
  example: John left because Mary sang.
- category: $sentence_subordinator
  base: $veridical_subordinator
  semantics: \E A B K.(Close(A) & B(\e.(Link(e, E, Close(A)) & K(e))))
  example: Because Mary sang, John left.
- category: $verb_subordinator
  base: [while, whereas, as]
  semantics: \E A V Q K.(V(Q, K) & Close(A))
  example: A man sings while a woman dances.
- category: $sentence_subordinator
  base: [while, whereas, as]
  semantics: \E A B K.(Close(A) & B(K))
  example: While a woman dances, a man sings.

# A name straight after its noun, as in "his daughter Elicia".
- category: NP\NP
  pos: NNP
  previous_pos: NN
  words_not: '.*day|january|february|march|april|may|june|july|august|.*ber'
  semantics: \E Q.Restricted(Q, \x.(x = E))
