# Knowledge of single words that WordNet lacks, or has in a sense that no reader would take.

# The first word implies each of the others.
- list: implies
  items: [boy child kid, girl child kid, toddler kid, lady woman, guy man]
- list: synonyms
  items: [child kid, man guy, woman lady, person people]
- list: never_implies
  items: [boy man, girl woman, girl lady]

# Whom "he" and "she" can refer to.
- list: male
  items: [man, boy, guy, father, son, brother, husband, uncle, king, gentleman, mr, mr., john, bill,
          tom, bob, james, robert, michael, william, david, richard, joseph, thomas, charles, peter,
          paul, mark, george, frank, fred, jack, harry, carl, alan, jim, joe, ken, mike, steve, dave]
- list: female
  items: [woman, girl, lady, mother, daughter, sister, wife, aunt, queen, mrs, mrs., ms, ms., mary,
          sue, ann, anna, jane, alice, helen, susan, sarah, linda, emma, kate, lucy, maria, nancy,
          lisa, karen, betty, carol, laura, julia, emily, olivia, mia, eve, jill, elizabeth]
