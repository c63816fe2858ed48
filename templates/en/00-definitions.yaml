# Shorthands and word lists for the files that follow. docs/templates.md explains the format.
#
# A noun is a property, \x.dog(x). A noun phrase takes a further restriction F and a scope G.
# A sentence takes a property K of its event, which is how modifiers reach the verb.
# A prepositional phrase hands its relation, a property, to a continuation C.
# Below, Q and O are noun phrases, N a noun, V and W verb phrases, and A and B sentences.
- language: [en, ja]


- define: Anything
  semantics: \x.True
- define: Just
  semantics: \x F G.(F(x) & G(x))
- define: For
  semantics: \Q G.Q(Anything, G)
- define: Is
  semantics: \Q x.Q(\y.(y = x), Anything)
- define: Close
  semantics: \A.A(Anything)
- define: Does
  semantics: \V x K.V(Just(x), K)
- define: Holds
  semantics: \V x.Does(V, x, Anything)
- define: Both
  semantics: \F G x.(F(x) & G(x))
- define: Property
  semantics: \E x.E(x)

# Determiners.
- define: Some
  semantics: \N F G.exists x.(N(x) & F(x) & G(x))
- define: Certain
  semantics: \N F G.(Specific(Both(N, F)) & Some(N, F, G))
- define: The
  semantics: \N F G.(Definite(Both(N, F)) & Some(N, F, G))
- define: None
  semantics: \N F G.-Some(N, F, G)
- define: Any
  semantics: \N F G.all x.((N(x) & F(x)) -> G(x))
- define: Every
  semantics: \N F G.(Given(Some(N, F, Anything)) & Any(N, F, G))

# Verb phrases: a verb with its subject's role, and ways to add to one.
- define: Active
  semantics: \E Q K.For(Q, \x.exists e.(E(e) & subj(e) = x & K(e)))
- define: Passive
  semantics: \E Q K.For(Q, \x.exists e.(E(e) & obj(e) = x & K(e)))
- define: Modified
  semantics: \V R Q K.V(Q, Both(R, K))
- define: Negated
  semantics: \V Q K.For(Q, \x.-Does(V, x, K))
- define: Hedged
  semantics: \E V Q K.For(Q, \x.Under(E, Does(V, x, K)))
- define: Object
  semantics: \V O Q K.For(Q, \x.For(O, \y.Does(V, x, \e.(obj(e) = y & K(e)))))
- define: Recipient
  semantics: \V O Q K.For(Q, \x.For(O, \y.Does(V, x, \e.(to(e, y) & K(e)))))
- define: Oblique
  semantics: \V P Q K.For(Q, \x.P(\R.Does(V, x, Both(R, K))))
- define: Clause
  semantics: \V A.Modified(V, \e.That(e, Close(A)))
- define: Control
  semantics: \V W Q K.For(Q, \x.Does(V, x, \e.(That(e, Holds(W, x)) & K(e))))
- define: ObjectControl
  semantics: \V O W Q K.For(Q, \x.For(O, \y.Does(V, x, \e.(obj(e) = y & That(e, Holds(W, y)) & K(e)))))
- define: Also
  semantics: \V W Q K.For(Q, \x.(Does(V, x, K) & Holds(W, x)))
- define: Predicated
  semantics: \R Q K.For(Q, Both(R, K))

# Noun phrases: narrowing one, and the property that a preposition makes of one.
- define: Restricted
  semantics: \Q R F G.Q(Both(R, F), G)
- define: Related
  semantics: \E O z.For(O, \y.E(z, y))

- list: after_verb
  items: ['(S\NP)\(S\NP)']
- list: beside_verb
  items: ['(S\NP)\(S\NP)', '(S\NP)/(S\NP)']
- list: beside_sentence
  items: ['S/S', 'S\S']
- list: verb_preposition
  items: ['((S\NP)\(S\NP))/NP', '((S\NP)/(S\NP))/NP']
- list: sentence_preposition
  items: ['(S/S)/NP', '(S\S)/NP']
- list: verb_subordinator
  items: ['((S\NP)\(S\NP))/S', '((S\NP)/(S\NP))/S']
- list: sentence_subordinator
  items: ['(S/S)/S', '(S\S)/S']

- list: quantifying
  items: [no, every, each, all, most, few, neither, nobody, nothing, none, everyone, everybody,
          everything, not_every, not_many]
- list: counting
  items: [AT_MOST, FEWER_THAN, EXACTLY]
- list: negative
  items: [no, not, never, nobody, nothing, none, neither, nor, few, without, unless, if, or,
          hardly, rarely, seldom, barely, scarcely]
