# Fixed phrases. The parser sees `read_as` in the phrase's place; templates see `base` and `pos`.

- numerals: [zero=0, one=1, two=2, three=3, four=4, five=5, six=6, seven=7, eight=8, nine=9, ten=10,
             eleven=11, twelve=12, thirteen=13, fourteen=14, fifteen=15, sixteen=16, seventeen=17,
             eighteen=18, nineteen=19, twenty=20, thirty=30, forty=40, fifty=50, sixty=60,
             seventy=70, eighty=80, ninety=90, hundred=100, thousand=1000, million=1000000,
             billion=1000000000, trillion=1000000000000]

- phrase: '{number}'
  pos: CD
- phrase: '{number} of the(?:se)?'
  read_as: three
  pos: CD
- phrase: '(?:at least|no fewer than|no less than|not less than) {number}(?: of the(?:se)?)?'
  read_as: three
  pos: AT_LEAST
- phrase: '(?:more than|over(?= [0-9])) {number}(?: of the(?:se)?)?'
  read_as: three
  pos: MORE_THAN
- phrase: '(?:at most|up to|no more than|not more than) {number}(?: of the(?:se)?)?'
  read_as: three
  pos: AT_MOST
- phrase: '(?:fewer|less) than {number}(?: of the(?:se)?)?'
  read_as: three
  pos: FEWER_THAN
- phrase: '(?:exactly|just|only|precisely) {number}(?: of the(?:se)?)?(?= \w)'
  read_as: some
  pos: EXACTLY

- phrase: '(?<!the )(?<!how )(?<!as )(?<!too )(?<!so )(?<!at )(?<!last )(?<!next )(?<!first )(?<!very )(?P<word>many|several|few)(?: of the(?:se)?)?(?! of\b)(?= \w)'
  read_as: some
  pos: DT
- phrase: '(?:^|(?<=that )|(?<=if ))most(?! of\b)(?= \w)|most of the(?:se)?'
  read_as: some
  base: most
  pos: DT
- phrase: '(?P<word>some|all|both|each|any|neither) of the(?:se)?'
  read_as: some
- phrase: '(?P<word>all|both) the(?:se)?(?! (?:time|way)\b)'
  read_as: some
- phrase: 'none of the(?:se)?|not a single|not one(?! of)'
  read_as: 'no'
  base: 'no'
- phrase: 'every one of the(?:se)?|each one of the(?:se)?'
  read_as: some
  base: all
- phrase: '(?:at least )?a few(?: of the)?|a number of'
  read_as: some
  base: several
- phrase: 'a lot of|lots of|plenty of|a great many|a great deal of'
  read_as: some
  base: many
- phrase: 'a (?:pair|couple) of(?! (?:shoes|pants|jeans|glasses|scissors|trousers|shorts))'
  read_as: two
  base: '2'
- phrase: '(?:a|the|some) (?:piece|bit)s? of(?! (?:the|a|an|his|her|my|their)\b)'
  read_as: the
  base: a
- phrase: '(?:at most|less than|fewer than|no more than) half(?: of)?(?: the)?'
  read_as: the
  base: not_most
- phrase: '(?:more than half|the majority)(?: of)?(?: the)?(?= \w)'
  read_as: the
  base: most
- phrase: '(?:very )?few of(?: the)?(?! (?:them|us|you|his|her|my|their|our|its)\b)|very few'
  read_as: some
  base: few
- phrase: '^not (?:all|every)(?: of)?(?: the)?(?= \w)'
  read_as: the
  base: not_every
- phrase: '^not many'
  read_as: some
  base: few
- phrase: '(?:almost|nearly) (?:all|every)(?: of)?(?: the)?(?= \w)'
  read_as: the
  base: most
- phrase: 'no[ -]one|noone'
  read_as: nobody
- phrase: 'each other|one another'
  read_as: them
  base: each_other

- phrase: 'in front of'
  read_as: behind
  base: in_front_of
- phrase: 'far (?:away )?from'
  read_as: near
  base: far_from
- phrase: 'apart from|except for|other than'
  read_as: except
- phrase: 'next to|close to|alongside'
  read_as: beside
- phrase: 'on top of|atop|upon'
  read_as: 'on'
- phrase: '(?<!the )(?<!great )(?:outdoors|out of doors)'
  read_as: outside
  base: outside
- phrase: 'indoors'
  read_as: inside
  base: inside
- phrase: '(?P<word>black|white|red|green|blue|yellow|brown|orange|pink|purple|gr[ae]y)[ -]colou?red'
  read_as: blue
- phrase: 'an? body of(?= water)'
  read_as: the
  base: a
- phrase: 'out of'
  read_as: from
  base: out_of
- phrase: 'inside of'
  read_as: inside
- phrase: 'outside of'
  read_as: outside
- phrase: 'off of'
  read_as: 'off'
- phrase: 'instead of|rather than'
  read_as: without
  base: instead_of
- phrase: 'as long as|(?:provided|providing|assuming|supposing|on condition) that|in case(?! of)'
  read_as: if
- phrase: 'as (?:if|though)'
  read_as: because
  base: as_if
- phrase: 'in (?:theory|principle)'
  read_as: theoretically
- phrase: 'in (?:a|my|his|her|their) dreams?'
  read_as: apparently
  base: in_a_dream
- phrase: "in (?:my|your|his|her|our|their|\\w+['’]s) (?:opinion|view|mind|imagination)"
  read_as: supposedly
  base: in_an_opinion
- phrase: '^in (?:the|this|that|his|her) (?:film|movie|novel|story|play|legend|myth|dream|tale),'
  read_as: supposedly
  base: in_a_story
- phrase: '(?<=, )(?P<word>\w+ (?:claims?|claimed|says|said|thinks?|thought|believes?|argues|insists))(?=, (?:is|are|was|were|has|have|had|will)\b)'
  read_as: supposedly
  pos: REPORTED
- phrase: '^(?:suppose|assume|imagine|pretend)(?: that)?(?= \w+ \w)'
  read_as: perhaps
  base: suppose_that
- phrase: '^should(?= [^,?]+,[^?]+$)'
  read_as: if
  base: if
- phrase: '^with (?:any )?luck'
  read_as: hopefully
- phrase: 'in (?:case|the event) of'
  read_as: during
  base: in_case_of
- phrase: 'according to'
  read_as: despite
  base: according_to
- phrase: 'half (?:of )?an?(?! (?:hour|mile|dozen)\b)'
  read_as: the
  base: half
- phrase: '(?P<word>(?:second|third|fourth|fifth)[ -](?:\w{3,}est|best|worst))'
  read_as: famous
- phrase: 'zero(?= (?!degrees|points)\w+s\b)'
  read_as: 'no'
  base: 'no'
- phrase: 'only if'
  read_as: if
  base: only_if
- phrase: '(?<=\w )(?:by no means|in no way|not at all|nowhere(?= near))(?= \w)'
  read_as: not
  base: not
- phrase: '(?:(?<=\bis )|(?<=\bwas ))(?:hardly|scarcely)(?= an? )'
  read_as: not
  base: not
- phrase: 'no longer'
  read_as: never
  base: no_longer
- phrase: 'twice as many'
  read_as: more
  base: twice_as_many
- phrase: 'exactly an?'
  read_as: some
  base: '1'
  pos: EXACTLY
- phrase: 'one or more'
  read_as: some
  base: some

# A sea lion is no lion.
- list: idiomatic_noun
  items: [sea lion, sea horse, guinea pig, teddy bear, hot dog, corn dog, prairie dog, ice cream,
          rocking horse, traffic jam, real estate, peanut butter, cotton candy, black hole,
          red tape, couch potato, coat of arms]
- {phrase: 'ping[ -]pong|table tennis', read_as: chess, base: table_tennis}
- {phrase: '(?P<word>panda|koala) bear', read_as: tiger}
- {phrase: '(?P<word>panda|koala) bears', read_as: tigers}
- phrase: '(?P<word>$idiomatic_noun)'
  read_as: sandwich
- phrase: '(?P<word>$idiomatic_noun)s'
  read_as: sandwiches
- phrase: '(?P<word>(?:sugar|fat|gluten|salt|tax|alcohol|smoke) free)'
  read_as: healthy

# A model number is a name, however strange.
- phrase: '(?-i:(?P<word>[A-Z]+(?:-[A-Z0-9]+)+))'
  read_as: Titanic
  pos: NNP
- phrase: 'not only'
  read_as: both

# So is a date.
- list: month
  items: [January, February, March, April, May, June, July, August, September, October, November,
          December]
- phrase: '(?P<word>$month (?:[0-9]{1,2}(?:st|nd|rd|th)?(?:,? [0-9]{4})?|[0-9]{4})|[0-9]{1,2} $month(?:,? [0-9]{4})?)'
  read_as: Monday
  pos: NNP
