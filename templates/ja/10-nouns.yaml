# Japanese noun phrases. The shorthands are those of en/00-definitions.yaml.
- language: ja

- {category: N, semantics: \E.Property(E), example: 犬が吠える。}
- {category: N, pos: [NNP, PRP], semantics: \E x.(x = E), example: 花子が走る。}
# The tagger takes some given names for common nouns.
- {category: N, words: '[^新野女]郎|.{2,}郎', semantics: \E x.(x = E)}
- category: N/N
  semantics: \E N x.(N(x) & Kind(x, Property(E)))
  example: テニス選手が走る。
- category: N/N
  words: 女性|男性|.+人
  semantics: \E N x.(N(x) & E(x))
- {category: N/N, pos: JJ, semantics: \E N x.(N(x) & E(x))}
- list: privative
  items: [元, 偽, 偽物, 嘗て]
- {category: N/N, base: $privative, semantics: '\E N x.(Under(E, N(x)) & -N(x))'}
- {category: N/N, base: [自称, 自称の], semantics: '\E N x.Under(E, N(x))'}
- {category: NP, rule: lex, child0_category: N, semantics: Certain, example: 犬が吠える。}

# Before the noun.
- {category: NP/NP, semantics: '\E Q.Restricted(Q, Property(E))'}
- {category: NP/NP, pos: CC, semantics: \E Q.Q}
- category: (NP/NP)\NP
  semantics: \E O Q.Restricted(Q, Related(E, O))
  example: 太郎の犬が吠える。
- category: (NP/NP)\NP
  next_base: [グループ, 群れ, 集団, 一団, 一群, 薄切り, 塊]
  semantics: \E O Q F G.For(Q, \z.O(\x.(E(z, x) & F(x)), G))
  example: 子供たちのグループが遊んでいる。
- category: (NP/NP)\NP
  previous_base: $privative
  semantics: \E O Q.Some(\x.(Under(fake, Is(Q, x)) & -Is(Q, x)))
  example: これは偽物の時計だ。
- category: (NP/NP)\NP
  previous_base: [玩具, おもちゃ, 縫いぐるみ, 縫い包み, 模型]
  semantics: \E O Q.Some(\x.(Is(O, x) & Under(toy, Is(Q, x))))
  example: 太郎はおもちゃの銃を持っている。

- category: (NP/NP)\NP
  arg1_words: (.* )?\S+人
  semantics: \E O Q.Restricted(Q, Is(O))
  example: 日本人の医者がいる。

# Relative clauses. The converter says which role the noun has in the clause.
- category: NP/NP
  rule: lex
  child0_category: S\NP
  semantics: \V Q.Restricted(Q, Holds(V))
  example: 走っている犬が吠える。
- list: skill
  items: [有能, 有名, 上手, 優秀, 一流, 最高]
- list: same_standard
  items: [人, 人間, 男性, 女性, 男の子, 女の子, 子供, 少年, 少女]
- category: NP/NP
  rule: lex
  child0_base: [$skill, 大きい, 小さい]
  parts: child0_word
  semantics: \E Q F.Q(\x.(Relative(E(x), Is(Q, x)) & F(x)))
  example: ダンボは小さな象だ。
- category: NP/NP
  rule: ba
  words: (一流|最高) の
  parts: first_word
  semantics: \E Q F.Q(\x.(Relative(E(x), Is(Q, x)) & F(x)))
- category: NP/NP
  rule: lex
  child0_category: S
  semantics: \A Q.Restricted(Q, \x.Link(x, の, Close(A)))
- category: NP/NP
  rule: lex
  child0_category: S[obj]
  semantics: \A Q.Restricted(Q, \x.A(\e.(obj(e) = x)))
  example: 太郎が書いた本がある。
# The clause before one of these is what it is about, and need not be true.
- list: content_noun
  items: [夢, 可能性, 恐れ, 危険, 疑い, 予定, 計画, 噂, 話, 約束, 見込み]
- category: NP/NP
  rule: lex
  child0_category: S
  next_base: $content_noun
  semantics: \A Q.Restricted(Q, \x.Link(x, の, Close(A)))
  example: 花子は太郎が走る夢を見た。
- category: NP/NP
  rule: lex
  child0_category: S\NP
  next_base: $content_noun
  semantics: \V Q.Restricted(Q, \x.Link(x, の, Close(V(Some(Anything)))))
- {category: S, rule: lex, child0_category: S, semantics: \A.A}

- category: conj
  semantics: \E.E
- category: NP\NP
  rule: conj
  semantics: \C R L F G.(L(F, G) & R(F, G))
  example: 太郎と花子が走る。
- category: NP\NP
  rule: conj
  child0_base: [か, とか]
  semantics: \C R L F G.(L(F, G) | R(F, G))
  example: 太郎か花子が走る。

# Particles that leave a noun phrase a noun phrase.
- {category: NP\NP, semantics: \E Q.Q, example: 犬が吠える。}
- category: NP\NP
  pos: NONE
  semantics: \E Q.Any(Is(Q))
  example: 犬はいない。
- category: NP\NP
  base: [だけが, だけ, しか, だけを]
  previous_pos_not: EXACTLY
  semantics: \E Q F G.(Some(Is(Q), F, G) & all y.(G(y) -> (Is(Q, y) & F(y))))
  example: 太郎だけが走る。

# Quantifiers and counters, before the noun, after it or afloat.
- list: beside_noun
  items: [NP/NP, NP\NP]
- {category: $beside_noun, base: 或る, pos: DT, semantics: \E Q.Q, example: ある犬が吠える。}
- {category: $beside_noun, base: 其の, pos: DT, semantics: \E Q.The(Is(Q))}
- category: NP
  rule: fa
  child0_base: 其の
  child1_rule: lex
  parts: child1_child0
  semantics: The
  example: その犬が吠える。
- {category: $beside_noun, base: 全て, semantics: \E Q.Every(Is(Q)), example: すべての犬が吠える。}
- {category: $beside_noun, base: 一つも, semantics: \E Q.Any(Is(Q)), example: 犬は一匹も吠えない。}
- category: $beside_noun
  base: 殆ど
  semantics: \E Q F G.Most(\x.(Is(Q, x) & F(x)), \x.G(x))
  example: ほとんどの犬が吠える。
- {category: $beside_noun, base: 多く, semantics: '\E Q.Restricted(Q, \x.many(x))', example: 多くの犬が吠える。}
- {category: $beside_noun, base: 幾つか, semantics: \E Q.Q}
- {category: $beside_noun, pos: CD, semantics: '\E Q.Restricted(Q, \x.Count(x, E))', example: 三匹の犬が吠える。}
- category: $beside_noun
  pos: AT_LEAST
  semantics: \E Q.Restricted(Q, \x.AtLeast(x, E))
  example: 少なくとも三匹の犬が吠える。
- {category: $beside_noun, pos: [CD, AT_LEAST], base: '1', semantics: \E Q.Q, example: 一匹の犬が吠える。}
- {category: $beside_noun, pos: AT_MOST, semantics: '\E Q.None(\x.(Is(Q, x) & MoreThan(x, E)))'}
- {category: $beside_noun, pos: FEWER_THAN, semantics: '\E Q.None(\x.(Is(Q, x) & AtLeast(x, E)))'}
- category: $beside_noun
  pos: EXACTLY
  semantics: \E Q F G.(Q(\x.(F(x) & Count(x, E)), G) & -Q(\x.(F(x) & MoreThan(x, E)), G))
  example: ちょうど三匹の犬が吠える。

# A quantifier by itself.
- {category: NP, semantics: \E.Some(Anything)}
- {category: NP, pos: CD, semantics: '\E.Some(\x.Count(x, E))'}
- {category: NP, base: [全て, 一つも], semantics: \E.Any(Anything), example: 何も動かない。}
- {category: NP, base: [全て, 一つも], surf: [誰, だれ, みんな, 皆, 全員], semantics: '\E.Any(\x.人(x))', example: 誰も走らない。}
- {category: NP, base: 或る, surf: [誰, だれ], semantics: '\E.Certain(\x.人(x))', example: 誰かが走る。}
