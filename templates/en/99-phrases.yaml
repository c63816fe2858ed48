# Phrase axioms mined from labelled pairs, with the pairs for and against each.
# Edit or delete any of them. docs/methods.md says how they were chosen.

- axiom: all e x.((run(e) & snow(x) & in(e, x)) -> through(e, x))
  score: 0.8
  evidence: [SICK_train 9561, SICK_train 9562, SICK_train 9565]
- axiom: all x e.((path(x) & run(e) & snowy(x) & through(e, x)) -> on(e, x))
  score: 0.8
  evidence: [SICK_train 8068, SICK_train 8069, SICK_train 8072]
- axiom: all x.((girl(x) & young(x)) -> little(x))
  score: 0.75
  evidence: [SICK_train 9698, SICK_trial 8057]
- axiom: all e x.((make(e) & sketch(x) & obj(e) = x) -> draw(e))
  score: 0.75
  evidence: [SICK_train 4320, SICK_train 4329]
- axiom: all e x.((jump(e) & rope(x) & obj(e) = x) -> skip(e))
  score: 0.75
  evidence: [SICK_train 8790, SICK_train 8794]
- axiom: all e x.((escort(e) & horse(x) & obj(e) = x) -> lead(e))
  score: 0.75
  evidence: [SICK_train 9665, SICK_train 9668]
- axiom: all x1.((girl(x1) & teenage(x1)) -> exists x2.(teens(x2) & Has(x1, x2) & in(x1, x2)))
  score: 0.75
  evidence: [SICK_train 3015, SICK_trial 6649]
- axiom: all x e.((calendar(x) & check(e) & obj(e) = x) -> (look(e) & at(e, x)))
  score: 0.75
  evidence: [SICK_train 3940, SICK_train 3942]
- axiom: all e.((pace(e) & tiredly(e)) -> slowly(e))
  score: 0.67
  evidence: [SICK_train 1798]
- axiom: all e.((take(e) & up(e)) -> pick(e))
  score: 0.67
  evidence: [SICK_train 3770]
- axiom: all x.((road(x) & snowy(x)) -> path(x))
  score: 0.67
  evidence: [SICK_train 8064]
- axiom: all x.((black(x) & dog(x)) -> dark(x))
  score: 0.67
  evidence: [SICK_train 9024]
- axiom: all x1.((Kind(x1, \x2.kickboxing(x2)) & fight(x1)) -> match(x1))
  score: 0.67
  evidence: [SICK_train 44]
- axiom: -exists e1 e2 x.(sit(e1) & wade(e2) & subj(e1) = x & subj(e2) = x)
  score: 0.67
  evidence: [SICK_train 276]
- axiom: all x1.((Kind(x1, \x2.blonds(x2)) & girl(x1)) -> blond(x1))
  score: 0.67
  evidence: [SICK_train 442]
- axiom: all e x.((perform(e) & stunt(x) & obj(e) = x) -> trick(x))
  score: 0.67
  evidence: [SICK_train 465]
- axiom: all e x.((cut(e) & piece(x) & into(e, x)) -> up(e))
  score: 0.67
  evidence: [SICK_train 2059]
- axiom: all x e.((lake(x) & wakeboard(e) & on(e, x)) -> waterski(e))
  score: 0.67
  evidence: [SICK_train 2305]
- axiom: all x1.((Kind(x1, \x2.cartoon(x2)) & airplane(x1)) -> animated(x1))
  score: 0.67
  evidence: [SICK_train 2809]
- axiom: all x1.((Kind(x1, \x2.roof(x2)) & top(x1)) -> roof(x1))
  score: 0.67
  evidence: [SICK_train 3344]
- axiom: all x1.((Kind(x1, \x2.bamboo(x2)) & cane(x1)) -> bamboo(x1))
  score: 0.67
  evidence: [SICK_train 3386]
- axiom: all e x.((dice(e) & garlic(x) & obj(e) = x) -> slice(e))
  score: 0.67
  evidence: [SICK_train 3510]
- axiom: all e x.((ride(e) & top(x) & on(e, x)) -> along(e, x))
  score: 0.67
  evidence: [SICK_train 3957]
- axiom: all x e.((plant(x) & spray(e) & obj(e) = x) -> water(e))
  score: 0.67
  evidence: [SICK_train 4259]
- axiom: all e x.((fit(e) & silencer(x) & obj(e) = x) -> fix(e))
  score: 0.67
  evidence: [SICK_train 4735]
- axiom: all e x.((bark(e) & recruit(x) & at(e, x)) -> to(e, x))
  score: 0.67
  evidence: [SICK_train 4944]
- axiom: all x e.((concert(x) & dance(e) & at(e, x)) -> in(e, x))
  score: 0.67
  evidence: [SICK_train 5534]
- axiom: all e x.((aim(e) & gun(x) & obj(e) = x) -> handle(e))
  score: 0.67
  evidence: [SICK_train 5554]
- axiom: all e x.((crack(e) & egg(x) & obj(e) = x) -> break(e))
  score: 0.67
  evidence: [SICK_train 5762]
- axiom: all x1.((Kind(x1, \x2.sandy(x2)) & beach(x1)) -> sandy(x1))
  score: 0.67
  evidence: [SICK_train 6259]
- axiom: all x1 x2.((daughter(x1) & father(x2) & Has(x1, x2)) -> Has(x2, x1))
  score: 0.67
  evidence: [SICK_train 6843]
- axiom: all x e.((landscape(x) & across(e, x)) -> (terrain(x) & along(e, x)))
  score: 0.67
  evidence: [SICK_train 8230]
- axiom: all x e.((dirt(x) & roll(e) & in(e, x)) -> on(e, x))
  score: 0.67
  evidence: [SICK_train 8581]
- axiom: all e x.((sit(e) & wall(x) & against(e, x)) -> near(e, x))
  score: 0.67
  evidence: [SICK_train 8624]
- axiom: all x1 x2 e.((side(x1) & of(x1, x2) & on(e, x1)) -> on(e, x2))
  score: 0.67
  evidence: [SICK_train 9058]
- axiom: all e x.((play(e) & stage(x) & on(e, x)) -> onstage(e))
  score: 0.67
  evidence: [SICK_trial 1266]
- axiom: all x e.((floor(x) & gnaw(e) & on(e, x)) -> devour(e))
  score: 0.67
  evidence: [SICK_trial 2795]
- axiom: all e x.((cut(e) & note(x) & obj(e) = x) -> paper(x))
  score: 0.67
  evidence: [SICK_trial 4360]
- axiom: all x1.((Kind(x1, \x2.card(x2)) & trick(x1)) -> exists x3.(card(x3) & with(x1, x3)))
  score: 0.67
  evidence: [SICK_train 1311]
- axiom: all e x.((break(e) & egg(x) & raw(x) & obj(e) = x) -> crack(e))
  score: 0.67
  evidence: [SICK_train 2748]
- axiom: all e x.((chop(e) & garlic(x) & up(e) & obj(e) = x) -> dice(e))
  score: 0.67
  evidence: [SICK_train 3512]
- axiom: all x e.((asian(x) & girl(x) & stand(e) & by(e, x)) -> together(e))
  score: 0.67
  evidence: [SICK_train 6195]
- axiom: all x1.((Kind(x1, \x2.painted(x2)) & Kind(x1, \x3.helmet(x3)) & red(x1)) -> helmet(x1))
  score: 0.67
  evidence: [SICK_train 202]
- axiom: all x1 x2.((dyed(x1) & hat(x1) & man(x2) & purple(x1) & with(x2, x1)) -> in(x2, x1))
  score: 0.67
  evidence: [SICK_train 729]
- axiom: all x1 x2.((man(x1) & pose(x2) & in(x1, x2)) -> exists e.(do(e) & obj(e) = x2 & subj(e) = x1))
  score: 0.67
  evidence: [SICK_train 963]
- axiom: all e x1 x2.((make(e) & speech(x1) & obj(e) = x1 & on(x1, x2)) -> (speak(e) & on(e, x2)))
  score: 0.67
  evidence: [SICK_train 1193]
- axiom: all x1 x2 e.((creek(x1) & horse(x2) & ride(e) & in(e, x1) & obj(e) = x2) -> by(e, x1))
  score: 0.67
  evidence: [SICK_train 3836]
- axiom: all x1 e x2.((blond(x1) & hair(x1) & have(e) & obj(e) = x1 & subj(e) = x2) -> blond(x2))
  score: 0.67
  evidence: [SICK_train 5964]
- axiom: all x e.((child(x) & look(e) & That(e, young(x)) & subj(e) = x) -> young(x))
  score: 0.67
  evidence: [SICK_train 6546]
- axiom: all e x1 x2.((flap(e) & water(x1) & wing(x2) & in(x2, x1) & obj(e) = x2) -> on(x2, x1))
  score: 0.67
  evidence: [SICK_train 7274]
- axiom: all x1.((Kind(x1, \x2.race(x2)) & car(x1) & white(x1)) -> Kind(x1, \x3.racing(x3)))
  score: 0.67
  evidence: [SICK_train 7896]
- axiom: all x1 x2 e.((coat(x1) & dog(x2) & have(e) & white(x1) & obj(e) = x1 & subj(e) = x2) -> white(x2))
  score: 0.67
  evidence: [SICK_train 774]
- axiom: all x1 x2.((Under(mostly, barren(x1)) & field(x1) & motorbike(x2) & in(x2, x1)) -> on(x2, x1))
  score: 0.67
  evidence: [SICK_train 902]
- axiom: all x e.((Count(x, 3) & dog(x) & stand(e) & white(x) & near(e, x)) -> beside(e, x))
  score: 0.67
  evidence: [SICK_train 7964]
- axiom: all x e1 e2.((Count(x, 2) & man(x) & seat(e1) & stand(e2) & in_front_of(e2, x) & obj(e1) = x)
    -> near(e2, x))
  score: 0.67
  evidence: [SICK_train 9150]
- axiom: all x1 e1 x2.((pot(x1) & pour(e1) & stove(x2) & into(e1, x1) & on(x1, x2)) -> Link(e1, for, exists
    x3 e2.(cook(e2) & subj(e2) = x3 & exists x4.(pot(x4) & into(e2, x4)))))
  score: 0.67
  evidence: [SICK_train 2774]
- axiom: all x1 e1.((Kind(x1, \x2.bathing(x2)) & sit(e1) & suit(x1) & in(e1, x1)) -> exists x3.(That(x3,
    exists x4 x5.(gear(x5) & Kind(x5, \x6.swim(x6)) & exists e2.(wear(e2) & subj(e2) = x4 & obj(e2) =
    x5))) & obj(e1) = x3))
  score: 0.67
  evidence: [SICK_train 9473]
