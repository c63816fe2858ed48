# Knowledge of single words that WordNet lacks, or has in a sense that no reader would take.

# The first word implies each of the others.
- list: implies
  items: [boy child kid, girl child kid, toddler child kid, kitten cat,
          lamb sheep, calf cow, cub animal, foal horse, duckling duck, chick bird,
          steak meat, cap hat, piano keyboard, skillet pan, coke cola soda, novel book, crowd group,
          bunch group, slice cut, dice cut, chop cut, mince cut, sprint run, jog run, dash run,
          stroll walk, trek hike walk, pace walk, leap jump, hop jump, chat talk speak, sip drink,
          rinse wash, polish clean, whisk stir mix beat, stir mix, stare look, gaze look, grin smile,
          bloke man guy, man male, boy male, woman female, girl female, lady female,
          bounce jump, dive jump, trot run, whack hit, knock hit, kick hit, sever cut,
          gnaw bite, frolic play, squat crouch, graze eat, sprinkle put, place put,
          stroke pet, squirt spray, erase clean, cord rope, ship boat, cliff rock, bonfire fire,
          pond water, lake water, river water, sea water, ocean water, stream water, puddle water,
          shop building, store building, lemon fruit, muddy dirty, darkened dim dark,
          cheerfully joyfully happily, cautiously carefully, rapidly quickly fast, quickly fast,
          hiker person, biker rider, cyclist rider, surfer rider, skier person, seashore beach shore,
          beach shore, lawn grass, strum play, devour eat, hurdle barrier, huge big large,
          pistol gun, pour put, hillside hill, mountainside mountain]
- list: synonyms
  items: [child kid, man guy, woman lady, person people, clothing clothes, motorcycle motorbike,
          ocean sea, outside outdoors, inside indoors, small little, big large, talk speak,
          picture photo photograph, clean cleanse, gray grey, blond blonde, naked nude,
          rabbit bunny, couch sofa, shades sunglasses, cyclist bicyclist, cop policeman, stair step,
          outfit clothes, skillet frying_pan, rapidly quickly, path trail, do perform,
          makeup make-up cosmetic, phone telephone, elder elderly,
          airplane plane aeroplane]
- list: never_implies
  items: [boy man, girl woman, girl lady, boy guy, red scarlet, red crimson, red ruby, come go,
          cry scream, hot_dog dog, skip jump, shoot kill, wall fence, mitt hand,
          teach learn, wood forest, draw pull, see understand, get become, play act, fire shoot]

# Of the words in one item, at most one is true of a thing.
- list: exclusive
  items: [black white red green blue yellow brown orange pink purple gray,
          monday tuesday wednesday thursday friday saturday sunday,
          huge small, huge tiny, big small, big tiny, large little, large tiny,
          single married, pass fail, deny grant, reveal conceal, crowded empty, hit miss, catch miss, naked dressed, silent noisy]

# Nobody is doing two of these at one moment.
- list: not_at_once
  items: [sit run walk, stand run, sleep run walk, sit jump, eat fast, clean dirty, ignore listen,
          shun follow, add remove, fold unfold]

# What these do can be undone, so they clash with their opposites only while they go on.
- list: reversible
  items: [arrive, leave, come, go, enter, exit, open, close, shut, buy, sell, start, stop, begin,
          sit, stand, lie, sleep, wake, lock, tie, push, pull, raise, lower, borrow, lend, give,
          take, appear, connect, dress, laugh, cry, inhale, import]

# Whoever often wins may also often lose.
- list: now_and_then
  items: [often, sometimes, occasionally, frequently]

# With one of these on one side only, "a guard" need not be the other side's guard.
- list: contrastive
  items: [other, another, different, elsewhere, else, second]

# Whom "he" and "she" can refer to.
- list: male
  items: [man, boy, guy, father, son, brother, husband, uncle, king, gentleman, mr, mr., john, bill,
          tom, bob, james, robert, michael, william, david, richard, joseph, thomas, charles, peter,
          paul, mark, george, frank, fred, jack, harry, carl, alan, jim, joe, ken, mike, steve, dave]
- list: female
  items: [woman, girl, lady, mother, daughter, sister, wife, aunt, queen, mrs, mrs., ms, ms., mary,
          sue, ann, anna, jane, alice, helen, susan, sarah, linda, emma, kate, lucy, maria, nancy,
          lisa, karen, betty, carol, laura, julia, emily, olivia, mia, eve, jill, elizabeth]

# What may stand around a name and leave it the same name.
- list: honorific
  items: [mr, mrs, ms, miss, dr, sir, prof, inc, corp, co, ltd, ag, plc]

# How a commitment's predicate is worded among the relations of a knowledge base.
- list: said_as
  items: [wife = marry to, husband = marry to, spouse = marry to, marry = marry to, wed = marry to,
          married to = marry to, be in = locate in, situate in = locate in, lie in = locate in,
          reside in = live in, dwell in = live in, settle in = live in, son = child,
          daughter = child, work for = work at, star in = act in]
