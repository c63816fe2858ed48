# Degrees. More(F, x, y) says that x is more F than y, and AsMuch that it is at least as F.

# Adjectives that hold by a standard: one of size or speed, or one of skill at what the noun says.
- list: skill
  items: [skillful, skilful, skilled, competent, incompetent, clever, talented, gifted, experienced]
- list: relative
  items: [$skill, small, large, big, little, tall, short, huge, tiny, fast, slow, heavy, expensive,
          cheap]
# Said of a person, these are of skill too.
- list: appraising
  items: [good, bad, poor, great, terrible, excellent]
- list: same_standard
  items: [person, man, woman, guy, lady, boy, girl, child, kid]
- category: N/N
  base: $relative
  pos: [JJ, JJR]
  semantics: \E N x.(Relative(E(x), N(x)) & N(x))
  example: Dumbo is a small elephant.
- category: N/N
  surf: $appraising
  arg1_words: ['.*(er|or|ist|ian)', surgeon, cook, chef, thief, student, pilot, judge, athlete]
  semantics: \E N x.(Relative(E(x), N(x)) & N(x))
  example: Ann is a good cook.
- category: N/N
  pos: JJS
  base_not: [most, least]
  semantics: \E N x.(N(x) & Utmost(x, Property(E), N))
  example: John is the tallest boy.
- category: N/N
  pos: JJS
  base_not: [most, least]
  previous_base: '1'
  semantics: \E N x.(N(x) & Under(among, Utmost(x, Property(E), N)))
  example: John is one of the tallest boys.
- define: Foremost
  semantics: \E N M.The(\x.(Is(M(Some(N)), x) & Utmost(x, Property(E), Is(M(Some(N))))))
# The highest mountain in Nepal need not be the highest mountain.
- category: NP
  rule: ba
  child0_child1_child0_base: [first, last, only]
  child0_words: the (first|last|only) .*
  child0_head_pos: NN
  child1_category: NP\NP
  child1_rule_not: conj
  parts: [child0_child1_child0_word, child0_child1_child1, child1]
  semantics: \E N M.Foremost(E, N, M)
  example: Ann is the only doctor in town.
- category: NP
  rule: ba
  child0_tags: DT JJS (\S+ )*NN
  child0_child1_child0_base_not: [most, least]
  child0_child1_child0_pos: JJS
  child1_category: NP\NP
  child1_rule_not: conj
  parts: [child0_child1_child0_word, child0_child1_child1, child1]
  semantics: \E N M.Foremost(E, N, M)
  example: Everest is the highest mountain in Nepal.
- {category: '(S[adj]\NP)/(S[adj]\NP)', base: pretty, lemma: quite, semantics: '\E V.Modified(V, Property(E))'}

- define: Exceeds
  semantics: \O V Q K.For(Q, \x.For(O, \y.(More(\z.Holds(V, z), x, y) & K(x))))
- category: S[adj]\NP
  pos: JJR
  next_base_not: than
  semantics: \E.Predicated(\x.exists y.More(Property(E), x, y))
  example: John is taller.
- category: (S[adj]\NP)/(S[adj]\NP)
  base: [more, less, as]
  next_next_base: [than, as]
  semantics: \E V.V
  example: John is more famous than Bill.
- category: ((S[adj]\NP)\(S[adj]\NP))/NP
  base: than
  semantics: \E.Exceeds
  example: John is taller than Bill.
- category: ((S[adj]\NP)\(S[adj]\NP))/NP
  base: than
  arg2_first_base: less
  semantics: \E O V Q K.For(Q, \x.For(O, \y.(More(\z.Holds(V, z), y, x) & K(x))))
  example: John is less famous than Bill.
- category: ((S[adj]\NP)\(S[adj]\NP))/NP
  base: as
  arg2_first_base: as
  semantics: \E O V Q K.For(Q, \x.For(O, \y.(AsMuch(\z.Holds(V, z), x, y) & K(x))))
  example: John is as tall as Bill.
- category: (S[adj]\NP)\(S[adj]\NP)
  rule: fa
  words: than .* be
  child1_category: S[dcl]
  parts: child1_child0
  semantics: Exceeds
  example: John is taller than Bill is.
- category: S[adj]\NP
  rule: ba
  words: (much|far|even) \S+ than .*
  child1_child1_category: NP
  parts: [child0_child0_word, child0_child1, child1_child1]
  semantics: \E V O Q K.Exceeds(O, V, Q, \x.(Degree(x, E, Holds(V, x)) & K(x)))
  example: John is much taller than Bill.
- category: NP/N
  base: any
  previous_base: than
  semantics: \E.Any
  example: John is taller than any girl.
- category: (((S\NP)\(S\NP))\((S\NP)\(S\NP)))/NP
  base: than
  semantics: \E O M V Q K.For(Q, \x.(Does(V, x, K) & For(O, \y.More(\z.Holds(M(V), z), x, y))))
  example: John runs faster than Bill.
- category: NP
  rule: ba
  tags: DT JJR NN IN .*
  child1_first_base: than
  child1_child1_category: NP
  parts: [child0_child1_child0, child0_child1_child1, child1_child1]
  semantics: \M N O.Some(\x.(N(x) & For(O, \y.More(\z.M(Anything, z), x, y))))
  example: John is a taller man than Bill.
- category: NP
  rule: ba
  tags: DT JJR NN IN .*
  child0_child1_child0_base: [$skill, good, bad]
  child1_first_base: than
  child1_child1_category: NP
  parts: [child0_child1_child0, child0_child1_child1, child1_child1]
  semantics: \M N O.Some(\x.(N(x) & For(O, \y.More(\z.M(N, z), x, y))))
  example: John is a better cook than Bill.

# "Six feet tall".
- category: S[adj]\NP
  rule: ba
  tags: CD NNS? JJ
  parts: [first_word, first_next_word, last_word]
  semantics: \n U E.Predicated(\x.Measure(x, Property(E), Property(U), n))
  example: John is six feet tall.

# "More books than Bill": however many Bill has, the subject has that many and more.
- define: Outnumbers
  semantics: >-
    \R V N O Q K.For(Q, \x.exists y.(N(y) & Does(V(Just(y)), x, K)
    & all z n.((N(z) & Count(z, n) & O(z)) -> R(y, n))))
- define: Likewise
  semantics: \V O z.Close(V(Just(z), O))
- define: Beyond
  semantics: \y n.MoreThan(y, n)
- category: S\NP
  rule: fa
  child0_category: (S\NP)/NP
  child1_words: more \S+ than .*
  child1_child1_child1_category: NP
  parts: [child0, child1_child0_last, child1_child1_child1]
  semantics: \V N O.Outnumbers(Beyond, V, N, Likewise(V, O))
  example: John read more books than Bill.
- category: S\NP
  rule: fa
  child0_category: (S\NP)/NP
  child1_words: more \S+ than .*
  child1_child1_child1_category: S[dcl]
  parts: [child0, child1_child0_last, child1_child1_child1]
  semantics: \V N A.Outnumbers(Beyond, V, N, \z.A(\e.(obj(e) = z)))
- category: S\NP
  rule: fa
  child0_category: (S\NP)/NP
  child1_words: more \S+ than .* (do|have)
  child1_child1_child1_category: S[dcl]
  parts: [child0, child1_child0_last, child1_child1_child1_child0]
  semantics: \V N O.Outnumbers(Beyond, V, N, Likewise(V, O))
  example: John read more books than Bill did.
- category: S\NP
  rule: fa
  child0_category: (S\NP)/NP
  child1_words: '[0-9]+ more \S+ than .*'
  child1_child1_child1_category: NP
  parts: [child1_first_word, child0, child1_child0_last, child1_child1_child1]
  semantics: \k V N O.Outnumbers(\y n.all m.(Sum(n, k, m) -> Count(y, m)), V, N, Likewise(V, O))
  example: John read two more books than Bill.
- category: S\NP
  rule: fa
  child0_category: (S\NP)/NP
  child1_words: twice_as_many \S+ (as|than) .*
  child1_child1_child1_category: NP
  parts: [child0, child1_child0_last, child1_child1_child1]
  semantics: \V N O.Outnumbers(\y n.all m.(Sum(n, n, m) -> Count(y, m)), V, N, Likewise(V, O))
  example: John read twice as many books as Bill.

# One event before another. States overlap, so they are left out.
- category: $verb_subordinator
  base: before
  arg1_words_not: (.* )?be( .*)?
  arg2_words_not: (.* )?be( .*)?
  semantics: \E A V Q K.For(Q, \x.(Does(V, x, K) & Before(Holds(V, x), Close(A))))
  example: John left before Mary sang.
- category: $verb_subordinator
  base: after
  arg1_words_not: (.* )?be( .*)?
  arg2_words_not: (.* )?be( .*)?
  semantics: \E A V Q K.For(Q, \x.(Does(V, x, K) & Close(A) & Before(Close(A), Holds(V, x))))
  example: John left after Mary sang.

- category: (S[adj]\NP)\(S[adj]\NP)
  base: enough
  semantics: Hedged
  example: Ann is old enough.
# The parser may take "to win" in "is the first woman to win" for a purpose.
- category: $after_verb
  rule: lex
  child0_category: S[to]\NP
  parent_child0_words: be the (first|last|only|next|second|third|\S+est) .*
  semantics: \W V Q K.For(Q, \x.(Holds(W, x) & Under(to, Does(V, x, K))))

# A criminal lawyer need not be a criminal, nor a heavy smoker heavy.
- category: N/N
  base: [criminal, nuclear, civil, electrical, mechanical, dental]
  semantics: \E N x.(N(x) & Under(E, N(x)))
  example: Ann is a criminal lawyer.
- category: N/N
  base: [heavy, old, hard, light]
  arg1_words: smoker|drinker|sleeper|friend|worker
  semantics: \E N x.(N(x) & Under(E, N(x)))
  example: Ann is a heavy smoker.
