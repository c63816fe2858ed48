# Japanese predicates, and what modifies them.
- language: ja

- {category: S\NP, semantics: Active}
- {category: S\NP, pos: VBP, semantics: '\E.Modified(Active(E), \e.Now(e))', example: 犬が吠える。}
- {category: S\NP, pos: VBD, semantics: '\E.Modified(Active(E), \e.Past(e))', example: 犬が吠えた。}
- {category: 'S[pss]\NP', semantics: Passive}
- {category: 'S[pss]\NP', pos: VBP, semantics: '\E.Modified(Passive(E), \e.Now(e))'}
- {category: 'S[pss]\NP', pos: VBD, semantics: '\E.Modified(Passive(E), \e.Past(e))'}
# With an object of its own, a passive only affects its subject.
- category: S[pss]\NP
  previous_base: を
  semantics: \E Q K.For(Q, \x.exists e.(E(e) & に(e, x) & K(e)))
  example: 花子が自転車を盗まれた。
- category: S[cau]\NP
  semantics: \E Q K.For(Q, \x.exists e.(E(e) & causer(e, x) & K(e)))
  example: 監督が選手を走らせた。
- {category: S\NP, rule: lex, child0_category: S\NP, semantics: \V.V}
- {category: S\NP, pos: JJ, semantics: \E.Predicated(Property(E)), example: 犬は黒い。}
- {category: S\NP, pos: EX, semantics: \E.Predicated(Anything), example: 犬がいる。}
- {category: S\NP, pos: [CD, EXACTLY], semantics: '\E.Predicated(\x.Count(x, E))', example: 学生は三人だ。}
- {category: S\NP, pos: AT_LEAST, semantics: '\E.Predicated(\x.AtLeast(x, E))'}
- {category: S\NP, pos: AT_MOST, semantics: '\E Q K.-For(Q, \x.(MoreThan(x, E) & K(x)))'}
- category: (S\NP)\NP
  pos: COP
  semantics: \E O Q K.For(Q, \x.O(\y.(x = y), K))
  example: 太郎は学生だ。
- category: S
  rule: lex
  child0_category: S\NP
  semantics: \V.V(Some(Anything))
  example: 本を読む。
- {category: S, rule: root, semantics: Close, example: 犬が吠える。}

# Case-marked phrases, after the subject or before it.
- {category: (S\NP)/(S\NP), rule: lex, child0_category: 'NP[o]', semantics: '\O V.Object(V, O)', example: 猫が魚を食べる。}
- category: (S\NP)/(S\NP)
  rule: lex
  child0_category: NP[ga]
  semantics: \O V Q K.For(Q, \x.For(O, \y.Does(V, x, \e.(subj(e) = y & K(e)))))
  example: 魚が猫に食べられる。
- category: S/S
  rule: lex
  child0_category: NP[o]
  semantics: \O A K.A(\e.(For(O, \y.(obj(e) = y)) & K(e)))
  example: 魚を猫が食べる。
- category: S/S
  rule: lex
  child0_category: NP[o]
  child_any_base: [全て, 一つも, 殆ど, と, か, や]
  semantics: \O A K.For(O, \y.A(\e.(obj(e) = y & K(e))))
- category: S/S
  rule: lex
  child0_category: NP[ga]
  semantics: \O A K.For(O, \y.A(\e.(subj(e) = y & K(e))))
- category: ((S\NP)/(S\NP))\NP
  semantics: \E O V Q K.For(Q, \x.For(O, \y.Does(V, x, \e.(E(e, y) & K(e)))))
  example: 犬が公園で走る。
- category: ((S\NP)/(S\NP))\NP
  base: より
  semantics: \E O V Q K.For(Q, \x.For(O, \y.(More(\z.Holds(V, z), x, y))))
  example: 象は犬より大きい。
- category: (S/S)\NP
  semantics: \E O A K.A(\e.(Related(E, O, e) & K(e)))
  example: 公園で犬が走る。

- category: ((S\NP)/(S\NP))\NP
  base: [として, にして]
  semantics: \E O V Q K.For(Q, \x.(Is(O, x) & Link(x, E, Is(O, x) & Does(V, x, K))))
  example: 太郎は医者として有名だ。

- category: (S/S)\NP
  surf: [によると, によれば]
  semantics: \E O A K.For(O, \y.Link(y, E, A(K)))
  example: 花子によると太郎は走った。

# Adverbs, negation and modals.
- {category: (S\NP)/(S\NP), semantics: '\E V.Modified(V, Property(E))', example: 犬がゆっくり走る。}
- {category: S/S, semantics: '\E A K.A(Both(Property(E), K))', example: 昨日犬が走った。}
- {category: [(S\NP)/(S\NP), S/S], pos: CC, semantics: \E A.A}
- {category: [(S\NP)/(S\NP), S/S], base: 若し, semantics: \E A.A}
- list: hedges
  items: [半分, 多分, 恐らく, ほぼ, 略, 殆ど, 嘗て, 昔, 若しかしたら]
- {category: (S\NP)/(S\NP), base: $hedges, semantics: Hedged, example: 犬がたぶん走る。}
- {category: S/S, base: $hedges, semantics: '\E A K.Under(E, A(K))'}
- {category: ((S\NP)/(S\NP))/((S\NP)/(S\NP)), semantics: '\E M V.M(Modified(V, Property(E)))'}
- {category: (S/S)/(S/S), semantics: '\E M A.M(\K.A(Both(Property(E), K)))'}
- category: (((S\NP)/(S\NP))/((S\NP)/(S\NP)))\NP
  semantics: \E O M V.M(Modified(V, Related(E, O)))
- {category: (S\NP)\(S\NP), pos: NEG, semantics: \E.Negated, example: 犬が走らない。}
- {category: (S\NP)\(S\NP), pos: MD, semantics: Hedged, example: 犬が走るかもしれない。}
- {category: S\S, pos: NEG, semantics: \E A K.-A(K), example: すべての犬が走るわけではない。}
- {category: S\S, pos: MD, semantics: '\E A K.Under(E, A(K))', example: 犬が走るはずだ。}

# Ties between clauses. Only after て, and before a factive verb, is the first clause true.
- category: ((S\NP)/(S\NP))\(S\NP)
  semantics: \E W V Q K.For(Q, \x.Does(V, x, \e.(Link(e, E, Holds(W, x)) & K(e))))
- {category: ((S\NP)/(S\NP))\S, semantics: '\E A V.Modified(V, \e.Link(e, E, Close(A)))', example: 太郎は花子が来たと思った。}
- {category: (S/S)\S, semantics: '\E A B K.B(\e.(Link(e, E, Close(A)) & K(e)))'}
- category: (S/S)\(S\NP)
  semantics: \E W B K.B(\e.(Link(e, E, W(Some(Anything), Anything)) & K(e)))
- {category: ((S\NP)/(S\NP))\(S\NP), base: て, semantics: '\E W V.Also(V, W)', example: 犬が走っていて、吠えている。}
- {category: ((S\NP)/(S\NP))\S, base: て, semantics: '\E A V Q K.(Close(A) & V(Q, K))'}
- {category: (S/S)\S, base: て, semantics: \E A B K.(Close(A) & B(K)), example: 犬が走っていて、猫が寝ている。}
- {category: (S/S)\(S\NP), base: て, semantics: '\E W B K.(W(Some(Anything), Anything) & B(K))'}
- {category: ((S\NP)/(S\NP))\(S\NP), base: か, semantics: '\E W V Q K.For(Q, \x.(Holds(W, x) | Does(V, x, K)))'}
- {category: (S/S)\S, base: か, semantics: \E A B K.(Close(A) | B(K))}
- {category: ((S\NP)/(S\NP))\(S\NP), base: なら, semantics: '\E W V Q K.For(Q, \x.(Holds(W, x) -> Does(V, x, K)))'}
- {category: ((S\NP)/(S\NP))\S, base: なら, semantics: '\E A V Q K.(Close(A) -> V(Q, K))'}
- {category: (S/S)\S, base: なら, semantics: \E A B K.(Close(A) -> B(K)), example: 犬が走れば、猫が逃げる。}
- {category: (S/S)\(S\NP), base: なら, semantics: '\E W B K.(W(Some(Anything), Anything) -> B(K))'}
- list: factive
  items: [知る, 忘れる, 覚える, 気付く, 気づく, 嘆く, 後悔, 見る, 思い出す, 喜ぶ, 悔やむ, 発見, 分かる, 成功]
- category: ((S\NP)/(S\NP))\S
  base: こと
  arg2_head_base: $factive
  semantics: \E A V Q K.(Given(Close(A)) & V(Q, \e.(Link(e, E, Close(A)) & K(e))))
  example: 太郎は花子が来たことを知っている。
- category: ((S\NP)/(S\NP))\S
  base: と
  arg2_head_base: [知る, 気付く, 分かる]
  semantics: \E A V Q K.(Given(Close(A)) & V(Q, \e.(Link(e, E, Close(A)) & K(e))))
- category: ((S\NP)/(S\NP))\(S\NP)
  base: こと
  arg2_head_base: [成功, 後悔, 悔やむ]
  semantics: \E W V Q K.For(Q, \x.(Holds(W, x) & Does(V, x, \e.(Link(e, E, Holds(W, x)) & K(e)))))
- category: ((S\NP)/(S\NP))\S
  base: こと
  arg2_words: (確か|本当|事実)( だ)?
  semantics: \E A V Q K.Close(A)
  example: 太郎が来たことは本当だ。
- category: ((S\NP)/(S\NP))\S
  base: こと
  arg2_words: 嘘( だ)?|有り得る ない
  semantics: \E A V Q K.-Close(A)
  example: 太郎が来たことは嘘だ。

- law: の may say that a thing is the other
  formula: all x y.(x = y -> の(x, y))
- law: inside a place is at it
  formula:
    - all e y z.((で(e, y) & 中(y) & の(y, z)) -> で(e, z))
    - all e y z.((で(e, y) & 上(y) & の(y, z)) -> で(e, z))
    - all e y z.((に(e, y) & 中(y) & の(y, z)) -> に(e, z))
    - all e y z.((に(e, y) & 上(y) & の(y, z)) -> に(e, z))
- list: implies
  items: [男の子 子供, 女の子 子供, 少年 子供, 少女 子供, 男性 人, 女性 人, 子供 人, 子犬 犬, 子猫 猫, 婦人 女性]
- list: synonyms
  items: [男性 男 男の人, 女性 女 女の人, 男の子 少年, 女の子 少女, 人 人間 人物 者, 大きい 大きな, 小さい 小さな,
          屋外 戸外 外, オートバイ バイク]
- list: never_implies
  items: [人 男性, 人 女性, 人 男, 子供 男の子, 子供 女の子, 子供 少年, 子供 少女, 男の子 男性, 少年 男性, 女の子 女性, 少女 女性]
- list: exclusive
  items: [黒い 白い 赤い 青い 茶色い 黄色い, 開く 閉まる, 美味しい 不味い]
