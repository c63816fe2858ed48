# Modals, attitudes and other words after which a clause need not be true.

- category: (S\NP)/(S\NP)
  pos: MD
  base_not: [will, shall]
  semantics: Hedged
  example: Some student might come.
- category: (S\NP)/(S[to]\NP)
  base: [have, ought, need]
  semantics: \E.Hedged(must)
  example: John has to sing.
- category: (S[adj]\NP)/(S[to]\NP)
  base: able
  semantics: \E.Hedged(can)
  example: John is able to sing.
- category: (S[adj]\NP)/(S[to]\NP)
  base: unable
  semantics: \E V.Negated(Hedged(can, V))
  example: John is unable to sing.
- category: (S[adj]\NP)/(S[ng]\NP)
  base: busy
  semantics: \E.Also(Predicated(Property(E)))
- category: (S[adj]\NP)/(S[to]\NP)
  base: [lucky, fortunate, proud, sorry, surprised]
  semantics: \E V Q K.For(Q, \x.(Link(x, E, Holds(V, x)) & E(x) & K(x) & Holds(V, x)))
  example: John is lucky to have a job.

# "Must not" is an obligation not to, whereas "cannot" denies an ability.
- list: above_negation
  items: [must, should, might, may]
- category: (S\NP)/(S\NP)
  base: $above_negation
  next_base: not
  semantics: \E V.Hedged(E, Negated(V))
  example: John must not sing.
- category: $beside_verb
  base: not
  previous_base: $above_negation
  semantics: \E V.V
  example: John must not sing.

- list: hedges
  items: [allegedly, apparently, supposedly, reportedly, probably, possibly, perhaps, maybe, likely,
          presumably, seemingly, almost, nearly, hopefully, arguably, potentially, purportedly,
          ostensibly, conceivably, virtually, practically, falsely, wrongly, formerly, half, partly,
          partially, usually, generally, normally, typically, mostly, ideally, theoretically,
          in_a_dream, in_an_opinion, in_a_story, suppose_that]
- category: $beside_verb
  base: $hedges
  semantics: Hedged
  example: John allegedly stole a car.
- category: $beside_sentence
  base: $hedges
  semantics: \E A K.Under(E, A(K))
  example: Perhaps John sings.
- category: $beside_verb
  pos: REPORTED
  semantics: Hedged
  example: Ann, Bob claims, is guilty.
- category: $verb_preposition
  base: [according_to, in_case_of]
  semantics: \E O V Q K.For(Q, \x.For(O, \y.Link(y, E, Does(V, x, K))))
  example: The earth is flat, according to Bob.
- category: $sentence_preposition
  base: [according_to, in_case_of]
  semantics: \E O A K.For(O, \y.Link(y, E, A(K)))
  example: According to Bob, the earth is flat.
- category: (S\NP)/(S[adj]\NP)
  base: [look, seem, sound, appear]
  semantics: Hedged
  example: Bob looks tired.
- category: (N/N)/(N/N)
  base: [$hedges, about, around, between, under, below, roughly, approximately]
  semantics: \E M N x.(N(x) & Under(E, M(Anything, x)))
  example: John has a nearly empty glass.
- category: [$beside_verb, $beside_sentence]
  base: [also, too, really, actually, indeed, certainly, definitely, ever, even, either, however,
         currently]
  semantics: \E A.A
  example: John also sings.

# Factive verbs: the clause is true, even when the verb is denied.
- list: factive
  items: [know, realize, realise, regret, discover, notice, remember, forget, learn, see, admit,
          acknowledge, reveal, understand, recognize, recognise]
- category: (S\NP)/S
  base: $factive
  arg1_category_not: S[qem]
  semantics: \E A Q K.(Given(Close(A)) & Clause(Active(E), A, Q, K))
  example: John knows that Mary sings.
- category: (S\NP)/S
  base: [prove, show, confirm, demonstrate]
  arg1_category_not: S[qem]
  semantics: \E A Q K.For(Q, \x.(Does(Clause(Active(E), A), x, K) & Close(A)))
  example: John proved that Mary sings.
- category: (S\NP)/S
  base: [deny, doubt]
  semantics: \E A.Clause(Active(E), \K.-A(K))
  example: John denies that Mary sings.
- category: (S[adj]\NP)/S
  base: [glad, sorry, aware, happy, sad, surprised, proud]
  semantics: \E A Q K.(Given(Close(A)) & Predicated(\x.Link(x, E, Close(A)), Q, K))
  example: John is glad that Mary sings.
- category: (S[adj]\NP)/S
  base: 'true'
  semantics: \E A Q K.Close(A)
- category: (S[adj]\NP)/S
  base: ['false', untrue]
  semantics: \E A Q K.-Close(A)

- category: ((S\NP[expl])/S)/(S[adj]\NP)
  base: be
  semantics: \E V A Q K.exists x.(Holds(V, x) & That(x, A(K)))
- category: ((S\NP[expl])/S)/NP
  base: be
  semantics: \E O A Q K.For(O, \x.That(x, A(K)))
  example: It is no secret that Mary sings.
- category: (S\NP[expl])/S
  rule: fa
  words: be \S+
  parts: last_word
  semantics: \E A Q K.Under(E, A(K))
  example: It is likely that Mary sings.
- category: (S\NP[expl])/S
  rule: fa
  words: be (true|the case|a fact|certain)
  parts: last_word
  semantics: \E A Q K.Close(A)
  example: It is true that Mary sings.
- category: (S\NP[expl])/S
  rule: fa
  words: be (false|untrue|not true|not the case|impossible)
  parts: last_word
  semantics: \E A Q K.-Close(A)
  example: It is false that Mary sings.

# The parser may take the clause after one of these for a relative clause.
- category: (NP\NP)/(S/NP)
  base: that
  previous_base: [rumor, rumour, claim, belief, allegation, theory, suggestion, hope, possibility,
                  notion, idea, myth, fear]
  semantics: \E V Q.Restricted(Q, \x.That(x, Holds(V, x)))

# Implicative verbs.
- category: (S\NP)/(S[to]\NP)
  base: [manage, happen, bother, dare]
  semantics: \E W Q K.For(Q, \x.Does(W, x, K))
  example: John managed to sing.
- category: (S\NP)/(S[to]\NP)
  base: [fail, neglect]
  semantics: \E.Negated
  example: John failed to sing.
- category: (S\NP)/(S\NP)
  base: [begin, start]
  arg1_head_base: $telic
  semantics: \E.Control(Active(E))
  example: John started to cross the street.
- category: (S\NP)/(S\NP)
  base: [continue, keep, remember]
  semantics: \E W.Also(Control(Active(E), W), W)
- category: (S\NP)/(S\NP)
  base: [begin, start]
  arg1_head_base_not: $telic
  semantics: \E W.Also(Control(Active(E), W), W)
  example: John started to sing.
- category: (S\NP)/(S[to]\NP)
  base: [forget, refuse, decline]
  semantics: \E W.Also(Control(Active(E), Negated(W)), Negated(W))
  example: John refused to sing.
- category: (S\NP)/(S[ng]\NP)
  base: [stand, sit, lie, go, come, walk, run]
  semantics: \E W.Also(Active(E), W)
- category: ((S\NP)/(S\NP))/NP
  base: [see, watch, hear, make, force, cause, help, get, keep]
  semantics: >-
    \E O W Q K.For(Q, \x.For(O, \y.(Does(ObjectControl(Active(E), Just(y), W), x, K) & Holds(W, y))))
  example: John saw Mary sing.
- category: ((S\NP)/(S\NP))/NP
  base: [hear, find, believe, think, know, say]
  arg2_category: ['S[adj]\NP', 'S[pss]\NP']
  semantics: \E O W.Clause(Active(E), W(O))
- category: ((S\NP)/(S\NP))/NP
  base: [hear, find, believe, think, know, say]
  arg2_words: \S+ed( .*)?
  semantics: \E O W.Clause(Active(E), W(O))
- category: ((S\NP)/(S[to]\NP))/NP
  base: [want, expect, believe, need, like, consider]
  semantics: \E O W.Clause(Active(E), W(O))
  example: John wants a dog to bark.

- category: $after_verb
  rule: lex
  child0_category: S[ng]\NP
  previous_base: [trouble, difficulty]
  semantics: \W V Q K.For(Q, \x.Does(V, x, \e.(Link(e, with, Holds(W, x)) & K(e))))
  example: John has trouble sleeping.
- list: judging
  items: [want, declare, consider, think, believe, presume, call, deem, prefer, pronounce]
- category: NP\NP
  rule: lex
  child0_category: S[adj]\NP
  parent_previous_base: $judging
  parts: [parent_previous_word, child0]
  semantics: \E V Q.Restricted(Q, \x.Under(E, Holds(V, x)))
- category: NP\NP
  pos: JJ
  parent_previous_base: $judging
  parts: [parent_previous_word, head_word]
  semantics: \E A Q.Restricted(Q, \x.Under(E, A(x)))

# Adjectives after which the noun need not be true, or is false.
- category: N/N
  base: [alleged, supposed, possible, potential, suspected, apparent, likely, probable, future,
         prospective, so-called, would-be, putative, purported, aspiring, artificial, virtual,
         allege, suspect, suppose, vice, deputy, wannabe, attempted, attempt, proposed, propose, planned,
         plan, honorary]
  semantics: \E N x.Under(E, N(x))
  example: An alleged thief sings.
- category: N/N
  base: [fake, counterfeit, former, 'false', imaginary, fictional, bogus, phony, mock]
  semantics: \E N x.(Under(E, N(x)) & -N(x))
  example: John has a fake gun.

- category: N/N
  surf: [retired, failed, next, previous, assistant]
  arg1_head_base: [$title, owner, teacher, actor, manager, husband, wife, leader, champion]
  semantics: \E N x.Under(E, N(x))
  example: Bob is a retired teacher.
# A stone lion is no animal.
- category: N/N
  surf: [stone, wooden, bronze, marble, clay, porcelain, china, chocolate, rubber, plastic, paper,
         cardboard, stuffed, plush, inflatable, origami, wax]
  arg1_head_base: [$creature, flower, tree, fruit, plane, airplane, soldier]
  semantics: \E N x.(E(x) & Under(E, N(x)))
  example: A stone lion guards the gate.
- category: N/N
  base: toy
  arg1_head_base_not: [maker, store, shop, factory, company, industry, market, museum]
  semantics: \E N x.(E(x) & Under(E, N(x)))
  example: John has a toy gun.

# What is wanted or sought need not exist.
- list: seeking
  items: [look, search, hope, wish, ask, pray, long, apply]
- category: (S\NP)/NP
  base: [want, need, seek, imagine, desire, expect, demand, predict]
  arg1_first_base: [a, an]
  semantics: \E O.Clause(Active(E), \K.For(O, Anything))
  example: John wants a unicorn.
- category: PP/NP
  base: for
  previous_base: $seeking
  arg1_first_base: [a, an]
  semantics: \E O C.C(\e.Link(e, E, For(O, Anything)))
  example: John is looking for a unicorn.
- category: ((S\NP)\(S\NP))/NP
  base: for
  previous_base: $seeking
  arg1_first_base: [a, an]
  semantics: \E O V.Modified(V, \e.Link(e, E, For(O, Anything)))
# Nor need what is believed in, dreamt of, owed or told about.
- category: PP/NP
  base: [in, of, about]
  previous_base: [believe, dream]
  arg1_first_pos_not: [NNP, PRP, PRP$]
  arg1_first_base_not: the
  semantics: \E O C.C(\e.Link(e, E, For(O, Anything)))
  example: Ann dreamed of a golden mountain.
- category: ((S\NP)\(S\NP))/NP
  base: [in, of, about]
  previous_base: [believe, dream]
  arg1_first_pos_not: [NNP, PRP, PRP$]
  arg1_first_base_not: the
  semantics: \E O V.Modified(V, \e.Link(e, E, For(O, Anything)))
- category: ((S\NP)/NP)/NP
  base: [owe, promise]
  arg2_first_base: [a, an]
  semantics: \E R O.Clause(Recipient(Active(E), R), \K.For(O, Anything))
  example: Bob owes Ann a horse.
- category: (NP\NP)/NP
  base: [of, about]
  previous_base: [book, story, novel, film, movie, tale, legend, myth, dream, poem, song, painting,
                  drawing, statue, cartoon, portrait]
  arg1_first_base: [a, an]
  semantics: \E O Q.Restricted(Q, \x.Link(x, E, For(O, Anything)))
  example: Ann read a book about a dragon.
- category: (NP\NP)/NP
  base: [of, for]
  previous_base: [risk, threat, danger, chance, possibility, probability, fear, hope, prospect, rumor,
                  rumour, plan, proposal, promise, allegation, suspicion]
  arg1_first_pos_not: [NNP, PRP, PRP$]
  arg1_first_base_not: [the, this, that]
  semantics: \E O Q.Restricted(Q, \x.Link(x, E, For(O, Anything)))
  example: The risk of a flood is low.
- category: PP/NP
  base: [of, against]
  previous_base: [accuse, suspect, insure, protect, warn]
  arg1_first_pos_not: [NNP, PRP, PRP$]
  arg1_first_base_not: [the, this, that]
  semantics: \E O C.C(\e.Link(e, E, For(O, Anything)))
  example: Bob was accused of murder.

# Words under which less is more.
- category: (S\NP)/NP
  base: lack
  semantics: \E O.Negated(Object(Active(have), O))
  example: John lacks a car.
- category: (NP\NP)/NP
  base: of
  previous_base: [lack, absence]
  semantics: \E O Q.Restricted(Q, \x.That(x, -For(O, Anything)))
  example: John has a lack of money.
- category: (S\NP)/NP
  base: [avoid, prevent, forbid, prohibit, ban]
  semantics: \E O.Clause(Active(E), \K.-For(O, Anything))
  example: John avoids fish.
- category: (S\NP)/NP
  base: [deny, refuse]
  next_base: any
  semantics: \E O.Clause(Active(E), \K.-For(O, Anything))
  example: John denied any wrongdoing.
- category: (S\NP)/(S[ng]\NP)
  base: [avoid, quit, stop, ban, forbid, prohibit]
  semantics: \E W.Control(Active(E), Negated(W))
  example: John avoids eating fish.
- category: ((S\NP)/PP)/NP
  base: [prevent, stop, keep]
  arg2_first_base: from
  arg2_child1_category: S[ng]\NP
  parts: [head_word, arg2_child1]
  semantics: >-
    \E W O P Q K.For(Q, \x.For(O, \y.(Does(ObjectControl(Active(E), Just(y), Negated(W)), x, K)
    & -Holds(W, y))))
  example: Ann prevented Bob from leaving.
# A ban in parks is no ban outright, nor is a pool that is closed to children closed.
- category: ((S\NP)\(S\NP))/NP
  base: [in, 'on', at, near, during, for]
  arg2_first_base: [avoid, forbid, prohibit, ban]
  arg2_first_category_not: S[pss]\NP
  arg1_tags_not: CD|NNP
  semantics: \E O V Q K.For(Q, \x.Link(x, E, For(O, \y.Does(V, x, \e.(E(e, y) & K(e))))))
- category: (S[pss]\NP)/PP
  surf: closed
  next_base: to
  semantics: \E P Q K.For(Q, \x.P(\R.(Towards(x, Property(E), \z.R(z)) & K(x))))
