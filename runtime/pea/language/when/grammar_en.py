"""English days, clock times, lengths and repeats. The notation is explained in `parser`."""

RULES = """
DAY:
    on? EN_DAY
    at? the? end of EN_WEEK_DAY
    at? the? end of NEAR_DAY:days_on
    on? the? day after EN_DAY:anchor days=1
    on? the? day before EN_DAY:anchor days=-1
    EN_DAYS from|after EN_DAY:anchor
    EN_DAYS before EN_DAY:anchor direction=-1
    in|after EN_ABOUT? EN_DAYS time|'_time|'s_time?
    EN_DAYS from_now|later|hence
    EN_DAYS ago direction=-1
    on? the? next WORKDAY workdays=1
    on? the? first|next WORKDAY after EN_DAY:anchor workdays=1
    on? the? last WORKDAY before EN_DAY:anchor workdays=-1
    on? EN_WEEKDAY:weekday in N:weeks weeks
    in N:weeks weeks on EN_WEEKDAY:weekday

EN_DAY:
    NEAR_DAY:days_on
    EN_WEEK_DAY
    EN_DATE
    EN_WEEK_DAY|NEAR_DAY_FIELD .? ,? EN_DATE
    EN_WEEK_DAY ,? the? NTH|NTH_WORD:day !COUNTED
    EN_WEEKDAY:weekday N31:day &at
    EN_DATE ,? EN_WEEKDAY:weekday
    EN_DATE ( EN_WEEKDAY:weekday )
    NEAR_DAY:days_on ,? EN_WEEKDAY:weekday !instead|then
    this|next|the? HOLIDAY:holiday EN_YEAR?
    the? NTH|NTH_WORD:position EN_POSITION of|in EN_MONTH
    the? last EN_POSITION of|in EN_MONTH position=-1
    at? the? end|last_day of EN_MONTH day=-1
    eom|month_end|month-end|end_of_month months_on=0 day=-1
    at? the? start|beginning of EN_MONTH day=1
    at? the? end of EN_SHIFT:years_on year month=12 day=31
    at? the? end of the? year month=12 day=31
    eoy|year_end|year-end month=12 day=31
    at? the? end of EN_SHIFT:quarters_on quarter day=-1
    at? the? end of the? quarter quarters_on=0 day=-1
    at? the? end of EN_SHIFT:weeks_on week weekday=4
    at? the? end of the? week weekday=4 coming=1
    eow weekday=4 coming=1
    EN_LUNAR_DATE
EN_LUNAR_DATE:
    the? NTH|NTH_WORD:day day? of the NTH|NTH_WORD:month lunar month lunar=1
    lunar MONTH:month NTH|N31:day lunar=1
    lunar N12:month / N31:day lunar=1
EN_POSITION:
    EN_WEEKDAY:weekday
    WORKDAY

EN_WEEK_DAY:
    EN_WEEKDAY:weekday
    EN_COMING EN_WEEKDAY:weekday coming=1
    next EN_WEEKDAY:weekday weeks_on=1 said_next=1
    last|this_past EN_WEEKDAY:weekday previous=1
    this|next? EN_WEEKDAY:weekday of|,? EN_SHIFT:weeks_on week
    EN_SHIFT:weeks_on week|week's ,|on? EN_WEEKDAY:weekday
    the? EN_WEEKDAY:weekday after_next weeks_on=2

EN_DATE:
    FULL_DATE
    SLASH_DATE !COUNTED
    MONTH:month .|/|-? the? NTH|NTH_WORD:day EN_YEAR?
    MONTH:month .|/|-? N:day !HALF|OCLOCK|EN_UNIT|UNIT_LETTER EN_YEAR?
    next|this MONTH:month NTH|N31:day
    the|next|this? NTH|NTH_WORD|N31:day day? of|/|-? MONTH:month EN_YEAR?
    the? NTH|NTH_WORD:day day? of? EN_MONTH
    EN_SHIFT:months_on month on? the NTH|NTH_WORD:day
    YEAR:year ,? MONTH:month NTH|N31:day
    the NTH:day !COUNTED
    NTH:day &EDGE
    the NTH_WORD:day &EDGE
EN_MONTH:
    this|next? MONTH:month EN_YEAR?
    EN_SHIFT:months_on month
    the month
EN_YEAR:
    ,|in|of|/|-? YEAR:year
    ,|of? EN_SHIFT:years_on year

PERIOD:
    early|late|later|sometime? EN_SHIFT:weeks_on week|week's period=week
    the? week after_next weeks_on=2 period=week
    EN_SHIFT:weeks_on weekend period=weekend
    on|over|at? the weekend period=weekend
    EN_SHIFT:months_on month period=month
    in MONTH:month EN_YEAR? !N|NTH period=month
    MONTH:month EN_YEAR period=month
    EN_SHIFT:quarters_on quarter period=quarter
    EN_SHIFT:years_on year period=year
SAID_MOMENT:
    EN_BY MONTH:month !N|NTH period=month role=deadline

CLOCK:
    at|@? EN_ABOUT? EN_CLOCK
    at|@ EN_ABOUT? DOT_CLOCK|H_CLOCK|SPOKEN_CLOCK !COUNTED
    at|@ RUN_CLOCK &EDGE
EN_CLOCK:
    COLON_CLOCK h|hrs?
    COLON_CLOCK|DOT_CLOCK|RUN_CLOCK|SPOKEN_CLOCK HALF:half
    N24:hour OCLOCK|.? HALF:half
    COLON_CLOCK|DOT_CLOCK HALF_LETTER:half &EDGE
    N12:hour HALF_LETTER:half &EDGE
    N24:hour OCLOCK
    12|twelve? noon|midday hour=12 half=pm
    12|twelve? midnight hour=24
    CLOCK_FRACTION:minute past|after NAMED_HOUR
    half N12:hour !COUNTED|/ HALF:half? minute=30
    N59:minute minutes|minute|mins|min? past NAMED_HOUR
    N59:minute minutes|minute|mins|min after NAMED_HOUR
    CLOCK_FRACTION:minutes_short to|till|til|before|of NAMED_HOUR
    N59:minutes_short minutes|minute|mins|min to|till|til|before NAMED_HOUR
    SPELLED_MINUTES:minutes_short to NAMED_HOUR
NAMED_HOUR:
    N24:hour !COUNTED OCLOCK? HALF:half?
    noon|midday hour=12 half=pm
    midnight hour=24
SPOKEN_CLOCK:
    N12:hour MINUTE:minute
    N12:hour - &SPELLED MINUTE:minute
    N12:hour oh|o|zero N12:minute
AT_HOUR:
    at|@|around EN_ABOUT? N24:hour !COUNTED|/
BARE_HOUR:
    N24:hour
    DOT_CLOCK
    SPOKEN_CLOCK
LONE_HOUR:
    BARE_HOUR !COUNTED|/
SAID_MOMENT:
    by|before N12:hour &EDGE role=deadline
    DAY|PARTED_DAY by|before TIME|LONE_HOUR role=deadline
    DAY|PARTED_DAY by|before CLOSING role=deadline
    by|before BARE_HOUR DAY role=deadline
    before DAY IS_OUT role=deadline
    before PERIOD|THE_PERIOD IS_OUT role=deadline
    before the day IS_OUT days_on=0 role=deadline
    until|till|til LONE_HOUR &EDGE role=until
    DAY|PARTED_DAY until|till|til TIME|LONE_HOUR role=until
    DAY|PARTED_DAY after|from TIME|LONE_HOUR role=start

THE_PERIOD:
    the week weeks_on=0 period=week
    the month months_on=0 period=month
    the year years_on=0 period=year

PARTED_DAY:
    on? EN_WEEK_DAY HALF_DAY:part !i &EDGE
    tomorrow|tmrw|tmr HALF_DAY:part !i &EDGE days_on=1
EN_DAY_PART:
    in_the|at? early|late? EN_PART:part
EN_CLOCK_PART:
    in_the|in|at early|late? EN_PART:part

OFFSET:
    in|after EN_ABOUT|another? LENGTH time|'_time|'s_time?
    LENGTH from_now|later|hence
    LENGTH ago direction=-1
WITHIN:
    within the_next? LENGTH

LENGTH:
    EN_AMOUNT
    EN_AMOUNT and|,? EN_AMOUNT
    EN_AMOUNT and|,? EN_AMOUNT and|,? EN_AMOUNT
    N:hours h|hr|hour|hours MINUTE:minutes &EDGE
EN_AMOUNT:
    EN_TERM:+terms
EN_TERM:
    AMOUNT:count -|more? EN_UNIT|UNIT_LETTER:unit !old
    AMOUNT:count WORKDAY unit=workdays
    a|an|another EN_UNIT:unit count=1
    FRACTION:count of? a|an|-? EN_UNIT|UNIT_LETTER:unit
    N:count and? FRACTION:fraction EN_UNIT:unit
    N:count EN_UNIT:unit and FRACTION:fraction !EN_UNIT
    a|an EN_UNIT:unit and FRACTION:fraction !EN_UNIT count=1
    hour and FRACTION:fraction !EN_UNIT unit=hours count=1
    a? couple of? EN_UNIT:unit count=2
DAYS_LENGTH:
    EN_DAYS
EN_DAYS:
    EN_DAYS_TERM:+terms
EN_DAYS_TERM:
    N:count DAYS_UNIT:unit
    a DAYS_UNIT:unit count=1
    N:count WORKDAY unit=workdays

REPEAT:
    every|each single? day freq=DAILY
    daily|everyday &EDGE|N|COLON_CLOCK freq=DAILY
    every|each EN_PART:part freq=DAILY
    every|each WORKDAY freq=WEEKLY on_workdays=1
    on workdays|working_days|business_days freq=WEEKLY on_workdays=1
    every_weekday|each_weekday|weekdays|on_weekdays freq=WEEKLY monday_to_friday=1
    every_weekend|each_weekend|weekends|on_weekends freq=WEEKLY weekend=1
    every|each EN_WEEKDAYS freq=WEEKLY
    every other|second EN_WEEKDAYS freq=WEEKLY interval=2
    on? WEEKDAYS:+weekdays EN_ALSO? EN_ALSO? EN_ALSO? EN_ALSO? freq=WEEKLY
    on? EN_WEEKDAY:+weekdays PARTS:part freq=WEEKLY
    EN_EVERY
    EN_OFTEN &EDGE
    EN_EVERY|EN_OFTEN on? EN_WEEKDAYS freq=WEEKLY
    on? EN_WEEKDAYS of? EN_EVERY freq=WEEKLY
    EN_EVERY|EN_OFTEN on? EN_MONTH_DAYS freq=MONTHLY
    on? EN_MONTH_DAYS of? EN_EVERY freq=MONTHLY
    every|each EN_MONTH_DAYS of the|each|every month freq=MONTHLY
    every|each NTH:+days !COUNTED|EN_WEEKDAY freq=MONTHLY
    EN_EVERY|EN_OFTEN on? EN_DATE freq=YEARLY
    on? EN_DATE EN_EVERY freq=YEARLY
    every|each MONTH:month N31|NTH:day freq=YEARLY
    EN_EVERY|EN_OFTEN on|at? the? HOLIDAY:holiday freq=YEARLY
    every|each HOLIDAY:holiday freq=YEARLY
    EN_EVERY|EN_OFTEN on? EN_LUNAR_DATE freq=YEARLY
    on? EN_LUNAR_DATE EN_EVERY freq=YEARLY
    every|each lunar month on? EN_MONTH_DAYS freq=MONTHLY lunar=1
    on? EN_MONTH_DAYS of every|each lunar month freq=MONTHLY lunar=1
    every? EN_DAYS:after_done after EN_DONE
EN_DONE:
    completion|done|finishing|each_completion|i_finish|i_finish_it|it's_done|it_is_done
    i_last_did_it|the_last_time|last_time|the_last_one
EN_EVERY:
    every|each|once_a|once_every|once_an FREQUENCY:freq
    every other|second FREQUENCY:freq interval=2
    every N:interval FREQUENCY:freq
    every fortnight freq=WEEKLY interval=2
    every|each quarter freq=MONTHLY interval=3 quarterly=1
EN_OFTEN:
    OFTEN:freq
    biweekly|fortnightly freq=WEEKLY interval=2
    quarterly freq=MONTHLY interval=3 quarterly=1
EN_WEEKDAYS:
    EN_WEEKDAY|WEEKDAYS:+weekdays EN_ALSO? EN_ALSO? EN_ALSO? EN_ALSO? EN_ALSO? EN_ALSO?
    EN_WEEKDAY:+weekdays TO EN_WEEKDAY:through
EN_ALSO:
    AND? EN_WEEKDAY|WEEKDAYS:+weekdays
EN_MONTH_DAYS:
    the? NTH|NTH_WORD:position EN_POSITION
    the? last EN_POSITION position=-1
    the? NTH|NTH_WORD:+days day? EN_ALSO_DAY? EN_ALSO_DAY?
    at? the? last_day|end day=-1
EN_ALSO_DAY:
    AND the? NTH|NTH_WORD:+days
"""
