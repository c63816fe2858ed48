# Two ways to say one thing. A law whose conclusion has a word is used only where that word is.

- law: a quality may be said with its scale
  formula:
    - all y z.((of(y, z) & size(z) & large(z)) -> large(y))
    - all y z.((of(y, z) & size(z) & big(z)) -> big(y))
    - all y z.((of(y, z) & size(z) & small(z)) -> small(y))
    - all y z.((of(y, z) & age(z) & young(z)) -> young(y))
    - all y z.((of(y, z) & age(z) & old(z)) -> old(y))
    - all y.(young(y) -> exists z.(of(y, z) & age(z) & young(z)))
    - all y.(large(y) -> exists z.(of(y, z) & size(z) & large(z)))
    - all y.(small(y) -> exists z.(of(y, z) & size(z) & small(z)))
- law: a colour may be said as a colouring
  each: $colours
  formula:
    - all e y z.((color(e) & obj(e) = y & in(e, z) & $each(z)) -> $each(y))
    - all e y z.((dye(e) & obj(e) = y & in(e, z) & $each(z)) -> $each(y))
    - all y z.((of(y, z) & color(z) & $each(z)) -> $each(y))
    - all y.($each(y) -> exists z e.($each(z) & color(e) & obj(e) = y & in(e, z)))
- law: blond is said of the hair
  formula:
    - all y z.((with(y, z) & hair(z) & blond(z)) -> blond(y))
    - all y.((blond(y) & person(y)) -> exists z.(with(y, z) & hair(z) & blond(z)))

- law: such a place is outside
  each: [garden, yard, backyard, park, forest, street, meadow, desert, wilderness]
  formula: all y z.((in(y, z) & $each(z)) -> outside(y))
- law: such a place is outside
  each: [beach, street, lawn, sidewalk, mountain, hill, field]
  formula: all y z.((on(y, z) & $each(z)) -> outside(y))
- law: such a place is outside
  each: [run, walk, jump, play, stand, sit, graze]
  formula: all e z.(($each(e) & in(e, z) & field(z)) -> outside(e))
- law: a beach is by the water
  formula: all y z.((on(y, z) & beach(z)) -> exists w.(water(w) & near(y, w)))
- law: such a place is inside
  each: [room, kitchen, house, building]
  formula: all y z.((in(y, z) & $each(z)) -> inside(y))
- law: in the grass is on it
  each: [grass, sand, snow, street, bed]
  formula:
    - all y z.((in(y, z) & $each(z)) -> on(y, z))
    - all y z.((on(y, z) & $each(z)) -> in(y, z))
- law: to go along a road is to be on it
  each: [along, down]
  formula: all y z.($each(y, z) -> on(y, z))
- law: what is on a beach is at it
  formula: all y z.((on(y, z) & beach(z)) -> at(y, z))

- law: whoever is in clothes wears them
  each: [in, with]
  formula:
    - all y z.(($each(y, z) & clothing(z) & person(y)) -> exists e.(wear(e) & subj(e) = y & obj(e) = z))
    - all y z.(($each(y, z) & person(y) & clothing(z)) -> exists e.(dress(e) & obj(e) = y & in(e, z)))
- law: whoever holds a thing has it
  each: [hold, carry]
  formula: all e y z.(($each(e) & subj(e) = y & obj(e) = z) -> with(y, z))

- law: a thing made for a use is for it
  each: [make, design, build, use, suit, breed, intend]
  formula: all e y z.(($each(e) & obj(e) = y & for(e, z)) -> for(y, z))
- law: what covers a thing, it is covered with
  formula:
    - all e z.((cover(e) & subj(e) = z) -> with(e, z))
    - all e z.((cover(e) & subj(e) = z) -> in(e, z))
    - all e z.((cover(e) & in(e, z)) -> with(e, z))
    - all e z.((cover(e) & with(e, z)) -> in(e, z))

- law: a verb may be said with a light verb
  formula:
    - all e1 y z w.((remove(e1) & subj(e1) = y & obj(e1) = w & peel(w) & of(w, z)) -> exists e.(peel(e) & subj(e) = y & obj(e) = z))
    - all e1 y z.((peel(e1) & subj(e1) = y & obj(e1) = z) -> exists w e.(remove(e) & subj(e) = y & obj(e) = w & peel(w) & of(w, z)))
    - all e1 y z.((have(e1) & subj(e1) = y & obj(e1) = z & meal(z)) -> exists e.(eat(e) & subj(e) = y))
    - all e1 y z.((take(e1) & subj(e1) = y & obj(e1) = z & break(z)) -> exists e.(rest(e) & subj(e) = y))
    - all e1 y.((sing(e1) & subj(e1) = y) -> exists z e.(song(z) & sing(e) & subj(e) = y & obj(e) = z))
    - all e1 y z.((talk(e1) & subj(e1) = y & on(e1, z) & phone(z)) -> exists e.(phone(e) & subj(e) = y))
    - all e1 y.((phone(e1) & subj(e1) = y) -> exists z e.(phone(z) & talk(e) & subj(e) = y & on(e, z)))
- law: to do a dance is to dance
  each: [dance, jump, leap, walk, swim, stroll, nap, rest, dive, splash]
  formula:
    - all e y.((do(e) & obj(e) = y & $each(y)) -> $each(e))
    - all e y.((make(e) & obj(e) = y & $each(y)) -> $each(e))
    - all e y.((take(e) & obj(e) = y & $each(y)) -> $each(e))
- law: to slice is to cut into pieces
  formula:
    - all e z.((cut(e) & into(e, z) & slice(z)) -> slice(e))
    - all e z.((cut(e) & into(e, z) & piece(z) & thin(z)) -> slice(e))
    - all e z.((cut(e) & into(e, z) & piece(z)) -> chop(e))
    - all e.((cut(e) & up(e)) -> exists z.(piece(z) & into(e, z)))
    - all e.(chop(e) -> exists z.(piece(z) & into(e, z)))
    - all e.(slice(e) -> exists z.(piece(z) & into(e, z)))
    - all e.(dice(e) -> exists z.(piece(z) & into(e, z)))
- law: a verb with its preposition says what another says alone
  formula:
    - all e1 y z.((watch(e1) & subj(e1) = y & obj(e1) = z) -> exists e.(look(e) & subj(e) = y & at(e, z)))
    - all e1 y z.((run(e1) & subj(e1) = y & after(e1, z)) -> exists e.(chase(e) & subj(e) = y & obj(e) = z))
    - all e1 y z.((chase(e1) & subj(e1) = y & obj(e1) = z) -> exists e.(run(e) & subj(e) = y & after(e, z)))
    - all e1 y z.((walk(e1) & subj(e1) = y & across(e1, z)) -> exists e.(cross(e) & subj(e) = y & obj(e) = z))
    - all e1 y z.((ride(e1) & subj(e1) = y & on(e1, z)) -> exists e.(ride(e) & subj(e) = y & obj(e) = z))
    - all e1 y z.((ride(e1) & subj(e1) = y & obj(e1) = z) -> exists e.(ride(e) & subj(e) = y & on(e, z)))
    - all e1 y z.((ride(e1) & subj(e1) = y & obj(e1) = z & vehicle(z)) -> exists e.(ride(e) & subj(e) = y & in(e, z)))
    - all e1 y z.((ride(e1) & subj(e1) = y & obj(e1) = z & motorcycle(z)) -> exists e.(drive(e) & subj(e) = y & obj(e) = z))
    - all e1 y z.((play(e1) & subj(e1) = y & obj(e1) = z & football(z)) -> exists w e.(ball(w) & play(e) & subj(e) = y & with(e, w)))
    - all e1 y z w.((shake(e1) & subj(e1) = y & obj(e1) = w & hand(w) & with(e1, z)) -> exists e.(shake(e) & subj(e) = z & obj(e) = w))
    - all e1 y z.((ride(e1) & subj(e1) = y & obj(e1) = z & wave(z)) -> exists e.(surf(e) & subj(e) = y))
    - all e1 y.((surf(e1) & subj(e1) = y) -> exists z e.(wave(z) & ride(e) & subj(e) = y & obj(e) = z))
    - all e1 y z.((jump(e1) & off(e1) & subj(e1) = y & obj(e1) = z) -> exists e.(jump(e) & subj(e) = y & from(e, z)))
- law: whoever rides is on it
  formula: all e y z.((ride(e) & subj(e) = y & obj(e) = z) -> on(y, z))
- law: riders are named for what they ride
  formula:
    - all y z.((person(y) & on(y, z) & bike(z)) -> biker(y))
    - all e y z.((person(y) & ride(e) & subj(e) = y & obj(e) = z & bike(z)) -> biker(y))
    - all y z.((person(y) & on(y, z) & bicycle(z)) -> cyclist(y))
    - all e y z.((person(y) & ride(e) & subj(e) = y & obj(e) = z & bicycle(z)) -> cyclist(y))
    - all e y z.((person(y) & ride(e) & subj(e) = y & obj(e) = z & motorcycle(z)) -> motorcyclist(y))
- law: the young have names of their own
  formula:
    - all y.((baby(y) & cat(y)) -> kitten(y))
    - all y.((young(y) & cat(y)) -> kitten(y))
    - all y.((baby(y) & dog(y)) -> puppy(y))
    - all y.((young(y) & dog(y)) -> puppy(y))
    - all y.((baby(y) & panda(y)) -> cub(y))
    - all y.(kitten(y) -> young(y))
    - all y.(puppy(y) -> young(y))
    - all y.(toddler(y) -> young(y))
    - all y.((little(y) & child(y)) -> young(y))

- law: no switch goes on and off at once
  formula: all e1 e2 y z.((turn(e1) & turn(e2) & on(e1) & off(e2) & subj(e1) = y & subj(e2) = y & obj(e1) = z & obj(e2) = z) -> False)
- law: inside is not outside
  formula: all e1 e2 y.((inside(e1) & outside(e2) & subj(e1) = y & subj(e2) = y) -> False)
- law: a thing is not on both sides of another
  formula:
    - all y z.((inside(y, z) & outside(y, z)) -> False)
    - all y z.((above(y, z) & below(y, z)) -> False)
    - all y z.((above(y, z) & under(y, z)) -> False)
- law: whoever is silent does not speak
  formula:
    - all e y.((silent(y) & talk(e) & subj(e) = y) -> False)
    - all e y.((silent(y) & speak(e) & subj(e) = y) -> False)

- law: what is made to change changes
  each: [open, close, break, melt, freeze, sink, boil, burn, shatter, crack, dissolve, explode, bend]
  formula: all e1 y.(($each(e1) & obj(e1) = y) -> exists e.($each(e) & subj(e) = y))
- law: it goes both ways
  each: [meet, resemble, divorce, border]
  formula: all e1 y z.(($each(e1) & subj(e1) = y & obj(e1) = z) -> exists e.($each(e) & subj(e) = z & obj(e) = y))
- law: it goes both ways
  each: [near, beside, far_from, opposite]
  formula: all x y.($each(x, y) -> $each(y, x))
- law: a pair has no order
  formula: all w y z.(Pair(w, y, z) -> Pair(w, z, y))
- law: two who meet meet each other
  formula: all e1 w y z.((meet(e1) & subj(e1) = w & Pair(w, y, z)) -> exists e.(meet(e) & subj(e) = y & obj(e) = z))
- law: the same, seen from the other side
  formula:
    - all x y.(behind(x, y) -> in_front_of(y, x))
    - all x y.(in_front_of(x, y) -> behind(y, x))
    - all x y.(above(x, y) -> below(y, x))
    - all x y.(below(x, y) -> above(y, x))
    - all x y.(under(x, y) -> above(y, x))
    - all e1 y z w.((lend(e1) & subj(e1) = w & to(e1, y) & obj(e1) = z) -> exists e.(borrow(e) & subj(e) = y & from(e, w) & obj(e) = z))
    - all e1 y z w.((borrow(e1) & subj(e1) = w & from(e1, y) & obj(e1) = z) -> exists e.(lend(e) & subj(e) = y & to(e, w) & obj(e) = z))
