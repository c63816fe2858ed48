# Everyday knowledge of places, families, work, death, prizes, makers and trade.
# A rule that brings in an event is used only when the problem has that event's verb.

- law: to be located is to be there
  formula:
    - all e y z.((locate(e) & obj(e) = y & in(e, z)) -> in(y, z))
    - all e y z.((situate(e) & obj(e) = y & in(e, z)) -> in(y, z))
    - all e y z.((base(e) & obj(e) = y & in(e, z)) -> in(y, z))
    - all e y z.((headquarter(e) & obj(e) = y & in(e, z)) -> in(y, z))
    - all y z.(in(y, z) -> exists e.(locate(e) & obj(e) = y & in(e, z)))
    - all y z.(in(y, z) -> exists e.(situate(e) & obj(e) = y & in(e, z)))
    - all y z.((capital(y) & of(y, z)) -> in(y, z))
- law: what is in a place is in the region around it
  formula:
    - all y z w.((in(y, z) & in(z, w)) -> in(y, w))
- law: a spouse is married
  formula:
    - all y z.((wife(y) & of(y, z)) -> exists e.(marry(e) & obj(e) = y & to(e, z)))
    - all y z.((wife(y) & of(y, z)) -> exists e.(marry(e) & obj(e) = z & to(e, y)))
    - all y z.((husband(y) & of(y, z)) -> exists e.(marry(e) & obj(e) = y & to(e, z)))
    - all y z.((husband(y) & of(y, z)) -> exists e.(marry(e) & obj(e) = z & to(e, y)))
    - all e1 y z.((marry(e1) & obj(e1) = y & to(e1, z)) -> exists e.(marry(e) & obj(e) = z & to(e, y)))
    - all e1 y z.((marry(e1) & subj(e1) = y & obj(e1) = z) -> exists e.(marry(e) & subj(e) = z & obj(e) = y))
    - all y z.((wife(y) & of(y, z)) -> (husband(z) & of(z, y)))
    - all y z.((husband(y) & of(y, z)) -> (spouse(z) & of(z, y)))
    - all e y z.((marry(e) & obj(e) = y & to(e, z) & man(y)) -> (husband(y) & of(y, z)))
    - all y z.((widow(y) & of(y, z)) -> dead(z))
- law: parents have children
  formula:
    - all y z.((son(y) & of(y, z)) -> (parent(z) & of(z, y)))
    - all y z.((daughter(y) & of(y, z)) -> (parent(z) & of(z, y)))
    - all y z.((father(y) & of(y, z)) -> (child(z) & of(z, y)))
    - all y z.((mother(y) & of(y, z)) -> (child(z) & of(z, y)))
- law: to be employed is to work for
  formula:
    - all e1 y z.((employ(e1) & obj(e1) = y & subj(e1) = z) -> exists e.(work(e) & subj(e) = y & for(e, z)))
    - all e1 y z.((work(e1) & subj(e1) = y & for(e1, z)) -> exists e.(employ(e) & obj(e) = y & subj(e) = z))
    - all e1 y z.((work(e1) & subj(e1) = y & at(e1, z)) -> exists e.(work(e) & subj(e) = y & for(e, z)))
    - all e1 y z.((work(e1) & subj(e1) = y & at(e1, z)) -> exists e.(employ(e) & obj(e) = y & at(e, z)))
- law: who is killed dies
  formula:
    - all e1 y.((kill(e1) & obj(e1) = y) -> exists e.(die(e) & subj(e) = y))
    - all e y.((die(e) & subj(e) = y) -> dead(y))
    - all e y.((kill(e) & obj(e) = y) -> dead(y))
- law: a prize goes to its winner
  formula:
    - all e1 y z.((award(e1) & to(e1, y) & obj(e1) = z) -> exists e.(win(e) & subj(e) = y & obj(e) = z))
    - all e1 y z.((award(e1) & to(e1, y) & obj(e1) = z) -> exists e.(receive(e) & subj(e) = y & obj(e) = z))
    - all e1 y z.((prize(z) & win(e1) & subj(e1) = y & obj(e1) = z) -> exists e.(award(e) & to(e, y) & obj(e) = z))
    - all e1 y z.((give(e1) & to(e1, y) & obj(e1) = z) -> exists e.(receive(e) & subj(e) = y & obj(e) = z))
- law: what is sold is bought
  formula:
    - all e1 y z w.((buy(e1) & subj(e1) = w & from(e1, y) & obj(e1) = z) -> exists e.(sell(e) & subj(e) = y & to(e, w) & obj(e) = z))
    - all e1 y z w.((sell(e1) & subj(e1) = w & to(e1, y) & obj(e1) = z) -> exists e.(buy(e) & subj(e) = y & from(e, w) & obj(e) = z))
    - all e1 y z.((sell(e1) & to(e1, y) & obj(e1) = z) -> exists e.(buy(e) & subj(e) = y & obj(e) = z))
    - all e1 y z.((buy(e1) & from(e1, y) & obj(e1) = z) -> exists e.(sell(e) & subj(e) = y & obj(e) = z))
    - all e1 y z.((buy(e1) & subj(e1) = y & obj(e1) = z) -> exists e.(sell(e) & to(e, y) & obj(e) = z))
- law: a thing is called what it is named
  formula:
    - all e y.((name(e) & to(e, y)) -> call(e))
    - all e y.((call(e) & to(e, y)) -> name(e))
- law: a member belongs
  formula:
    - all y z.((member(y) & of(y, z)) -> exists e.(belong(e) & subj(e) = y & to(e, z)))
    - all e y z.((belong(e) & subj(e) = y & to(e, z) & organization(z)) -> (member(y) & of(y, z)))
- law: a resident lives there
  formula:
    - all y z.((resident(y) & of(y, z)) -> exists e.(live(e) & subj(e) = y & in(e, z)))
    - all e y z.((live(e) & subj(e) = y & in(e, z)) -> (resident(y) & of(y, z)))
- law: whoever heads a thing is its head
  each: [head, lead, run, chair]
  formula: all e y z.(($each(e) & subj(e) = y & obj(e) = z & organization(z)) -> (leader(y) & of(y, z)))
- law: the chief of a thing leads it
  each: [president, chairman, head, chief, leader, director]
  formula:
    - all y z.(($each(y) & of(y, z)) -> exists e.(lead(e) & subj(e) = y & obj(e) = z))
    - all y z.(($each(y) & of(y, z)) -> exists e.(head(e) & subj(e) = y & obj(e) = z))
- law: a thing is where its seat is
  formula:
    - all y z w.((headquarters(w) & of(w, y) & in(w, z)) -> exists e.(base(e) & obj(e) = y & in(e, z)))
    - all e y z.((base(e) & obj(e) = y & in(e, z)) -> exists w.(headquarters(w) & of(w, y) & in(w, z)))
- law: what is at a thing in a place is in that place
  each: [at, 'on']
  formula: all y z w.(($each(y, z) & in(z, w)) -> in(y, w))
- law: an author writes
  formula:
    - all y z.((author(y) & of(y, z)) -> exists e.(write(e) & subj(e) = y & obj(e) = z))
    - all e y z.((write(e) & subj(e) = y & obj(e) = z) -> (author(y) & of(y, z)))

# Whoever is one of these of an organisation works for it.
- list: post
  items: [employee, spokesman, spokeswoman, spokesperson, official, officer, executive, director,
          manager, chairman, chair, chief, head, president, ceo, secretary, editor, reporter,
          correspondent, analyst, professor, researcher, scientist, engineer, commissioner,
          economist, attorney, lawyer, governor, technician, journalist, consultant, strategist]
