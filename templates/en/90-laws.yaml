# Axioms for the operators that templates bring in, and for words of grammar.
# F, G and H stand for properties, and P and Q for propositions. A proof lists the laws it uses.
# Where a law is `isolated`, its inner inference may use knowledge of words but not the premises:
# what John believes does not follow from what happens to be true.

- language: [en, ja]

- law: a count is at least any smaller number
  formula: all y n m.((Count(y, n) & m <= n) -> AtLeast(y, m))
- law: a count is more than any smaller number
  formula: all y n m.((Count(y, n) & m < n) -> MoreThan(y, m))
- law: at least a number is at least any smaller one
  formula: all y n m.((AtLeast(y, n) & m <= n) -> AtLeast(y, m))
- law: at least a number is more than any smaller one
  formula: all y n m.((AtLeast(y, n) & m < n) -> MoreThan(y, m))
- law: more than a number is more than any smaller one
  formula: all y n m.((MoreThan(y, n) & m <= n) -> MoreThan(y, m))
- law: more than a number is at least that number
  formula: all y n m.((MoreThan(y, n) & m <= n) -> AtLeast(y, m))
- law: more than a number is at least the next
  formula: all y n k m.((MoreThan(y, n) & Sum(n, 1, k) & m <= k) -> AtLeast(y, m))
- law: many are several
  formula: all y.(many(y) -> several(y))
- law: three are several
  formula: all y n.((Count(y, n) & 3 <= n) -> several(y))

- law: most implies some
  formula: all F G.(Most(F, G) -> exists x.(F(x) & G(x)))
- law: most is upward in its scope
  formula: >-
    all F1 G1 F2 G2.((Most(F1, G1) & all x.(F1(x) -> F2(x)) & all x.(F2(x) -> F1(x))
    & all x.((F1(x) & G1(x)) -> G2(x))) -> Most(F2, G2))

- law: an operator passes on to what follows from its clause
  isolated: 'true'
  formula: all w P Q.((Under(w, P) & (P -> Q)) -> Under(w, Q))
- law: an attitude passes on to what follows from its clause
  isolated: 'true'
  formula: all y P Q.((That(y, P) & (P -> Q)) -> That(y, Q))
- law: a link passes on to what follows from its clause
  isolated: 'true'
  formula: all y w P Q.((Link(y, w, P) & (P -> Q)) -> Link(y, w, Q))
- law: a kind passes on to a wider kind
  isolated: 'true'
  formula: all y F G.((Kind(y, F) & all x.(F(x) -> G(x))) -> Kind(y, G))
- law: an adjective passes on to a wider complement
  formula: all y H F G.((Towards(y, H, F) & all z.(F(z) -> G(z))) -> Towards(y, H, G))

- law: the earlier and the later pass on to what follows from them
  isolated: 'true'
  formula: all P1 Q1 P2 Q2.((Before(P1, Q1) & (P1 -> P2) & (Q1 -> Q2)) -> Before(P2, Q2))
- law: before is transitive
  eager: 'true'
  formula: all P Q R.((Before(P, Q) & Before(Q, R)) -> Before(P, R))
- law: nothing comes before itself
  formula: all P.(Before(P, P) -> False)
- law: a time between two others is within the period
  formula: all e n m k.((from(e, n) & to(e, m) & n <= k & k <= m) -> in(e, k))

- law: comparison is transitive
  eager: 'true'
  formula:
    - all F x y.(More(F, x, y) -> AsMuch(F, x, y))
    - all F x y z.((More(F, x, y) & AsMuch(F, y, z)) -> More(F, x, z))
    - all F x y z.((AsMuch(F, x, y) & More(F, y, z)) -> More(F, x, z))
    - all F x y z.((AsMuch(F, x, y) & AsMuch(F, y, z)) -> AsMuch(F, x, z))
- law: nothing exceeds itself
  formula: all F x.(More(F, x, x) -> False)
- law: what matches a thing with a quality has it too
  formula: all F x y.((AsMuch(F, x, y) & F(y)) -> F(x))
- law: the utmost matches any other
  formula: all F G x y.((Utmost(x, F, G) & G(y)) -> AsMuch(F, x, y))
- law: the utmost of a class is the utmost of a part that it is in
  formula: all y F G H.((Utmost(y, F, G) & H(y) & all x.(H(x) -> G(x))) -> Utmost(y, F, H))
- law: the greater measure is more
  eager: 'true'
  formula: all F G x y n m.((Measure(x, F, G, n) & Measure(y, F, G, m) & m < n) -> More(F, x, y))
- law: a thing has one measure
  formula: all F G x n m.((Measure(x, F, G, n) & Measure(x, F, G, m) & m < n) -> False)

- language: en

- law: what someone has is theirs
  eager: 'true'
  formula: all y z.(Has(y, z) -> of(z, y))
- law: what is someone's they have
  formula:
    - all y z.(of(z, y) -> Has(y, z))
    - all e y z.((have(e) & subj(e) = y & obj(e) = z) -> Has(y, z))
    - all e y z.((own(e) & subj(e) = y & obj(e) = z) -> Has(y, z))
    - all y z.(Has(y, z) -> exists e.(have(e) & subj(e) = y & obj(e) = z & Now(e)))
- law: what must be may be
  formula: all P.(Under(must, P) -> Under(may, P))
- law: near is not far
  formula: all y z.((near(y, z) & far_from(y, z)) -> False)
- law: in front is not behind
  formula: all y z.((in_front_of(y, z) & behind(y, z)) -> False)
- law: a group is several
  formula:
    - all y z.((group(y) & of(y, z)) -> several(z))
    - all y.(several(y) -> exists z.(group(z) & of(z, y)))
- law: a thing of some kind has to do with such things
  formula:
    - all y F.(Kind(y, F) -> exists z.(F(z) & of(y, z)))
    - all y F.(Kind(y, F) -> exists z.(F(z) & for(y, z)))
- law: a thing of some material is made of it
  each: [wood, stone, brick, glass, paper, cardboard, leather, wool, cotton, silk, steel, iron, rubber,
         concrete, clay, straw, rock, sand, snow, ice, rope, wire, fur, bamboo, marble]
  formula: all y.(Kind(y, \z.$each(z)) -> exists z e.($each(z) & make(e) & obj(e) = y & of(e, z)))
- law: a thing of some material is made of it
  each: [gold, silver, metal, plastic]
  formula: all y.($each(y) -> exists z e.($each(z) & make(e) & obj(e) = y & of(e, z)))
- law: inside is in
  formula: all y z.(inside(y, z) -> in(y, z))
- law: beside is near
  formula: all y z.(beside(y, z) -> near(y, z))
- law: beneath is under
  formula: all y z.(beneath(y, z) -> under(y, z))
- law: underneath is under
  formula: all y z.(underneath(y, z) -> under(y, z))
- law: into is in
  formula: all y z.(into(y, z) -> in(y, z))
- law: onto is on
  formula: all y z.(onto(y, z) -> on(y, z))
- law: through is in
  formula: all y z.(through(y, z) -> in(y, z))
- law: a thing of something is of that kind
  formula: all y z F.((of(y, z) & F(z)) -> Kind(y, F))
- law: a thing for something is of that kind
  formula: all y z F.((for(y, z) & F(z)) -> Kind(y, F))
- law: a thing made of something is of that kind
  formula: all e y z F.((make(e) & obj(e) = y & of(e, z) & F(z)) -> Kind(y, F))
- law: what is made of a material is of it
  formula:
    - all e y z.((make(e) & obj(e) = y & of(e, z) & plastic(z)) -> plastic(y))
    - all e y z.((make(e) & obj(e) = y & of(e, z) & metal(z)) -> metal(y))
    - all e y z.((make(e) & obj(e) = y & of(e, z) & gold(z)) -> gold(y))
    - all e y z.((make(e) & obj(e) = y & of(e, z) & silver(z)) -> silver(y))
- law: a thing is of its own kind
  formula: all y F.(F(y) -> Kind(y, F))
- law: to wear is to be in
  formula:
    - all e y z.((wear(e) & subj(e) = y & obj(e) = z) -> in(y, z))
    - all e y z.((wear(e) & subj(e) = y & obj(e) = z) -> with(y, z))
- law: to be dressed in is to wear
  formula:
    - all e1 y z.((dress(e1) & obj(e1) = y & in(e1, z)) -> exists e.(wear(e) & subj(e) = y & obj(e) = z))
    - all e1 y z.((wear(e1) & subj(e1) = y & obj(e1) = z) -> exists e.(dress(e) & obj(e) = y & in(e, z)))
- law: to have is to be with
  formula: all e y z.((have(e) & subj(e) = y & obj(e) = z) -> with(y, z))
- law: to be dressed in is to be in
  formula: all e y z.((dress(e) & obj(e) = y & in(e, z)) -> in(y, z))
- law: an act is where its subject is
  formula:
    - all e y z.((in(y, z) & subj(e) = y) -> in(e, z))
    - all e y z.((on(y, z) & subj(e) = y) -> on(e, z))
    - all e y z.((at(y, z) & subj(e) = y) -> at(e, z))
    - all e y z.((near(y, z) & subj(e) = y) -> near(e, z))
    - all e y z.((beside(y, z) & subj(e) = y) -> beside(e, z))
    - all e y z.((in_front_of(y, z) & subj(e) = y) -> in_front_of(e, z))

- list: locative
  items: [in, 'on', at, near, beside, behind, under, in_front_of, inside, outside]
# With these the preposition names no place: to look at a dog is not to be at one.
- list: prepositional_verb
  items: [look at, stare at, gaze at, glance at, point at, aim at, shoot at, fire at, laugh at, smile at,
          shout at, yell at, bark at, wave at, rely on, depend on, count on, work on, focus on,
          concentrate on, comment on, insist on, spy on, agree on, report on, feed on, chew on, knock on,
          specialize in, believe in, invest in, participate in, succeed in, result in, confide in]

# What can happen to a thing only once, so that two dates for it clash.
- list: once_only
  items: [write, build, discover, found, invent, kill, murder, destroy, bear, create, establish, die]
