"""How days, clock times, lengths and repeats combine. The languages may mix, as in 后天3pm."""

RULES = """
PHRASE:
    SAID_REPEAT
    SAID_LENGTH is_length=1
    SAID_MOMENT

SAID_MOMENT:
    SOFTENER? MOMENT LEEWAY?
    before PERIOD role=deadline before=1
    PERIOD ZH_BEFORE role=deadline before=1
    EN_BY :? MOMENT LEEWAY? ZH_BEFORE? role=deadline
    SOFTENER? MOMENT LEEWAY? ZH_BEFORE|ZH_WITHIN|截止|到期|at_the_latest 截止? role=deadline
    EN_BY? WITHIN role=deadline
    from|从|自|between? SOFTENER? RANGE LEEWAY? 之间|期间|为止?
    between BETWEEN
    EN_FROM|从|自 MOMENT 起|开始|on|onwards|onward? role=start
    MOMENT LEEWAY? ZH_AFTER|起|onwards role=start
    EN_UNTIL MOMENT LEEWAY? 为止? role=until
    到? MOMENT 为止 role=until

SOFTENER:
    ZH_ABOUT|EN_ABOUT|sometime|some_time
LEEWAY:
    左右|前后|上下|ish|-ish|sharp|or_so

MOMENT:
    POINT
    ZONE 的? POINT
    POINT ,? ZONE
    POINT ( ZONE )
    DAY ZONE TIME
    TIME ZONE ,? DAY
    OFFSET

ZONE:
    utc|gmt + N12:utc_offset
    utc|gmt - N12:utc_behind
    ZONE_LETTERS:zone time|时间?
    in? PLACE:zone standard|daylight? time|时间

POINT:
    DAY
    TIME
    DAY LINK? TIME
    TIME ,|of? DAY
    PARTED_DAY
    PARTED_DAY LINK? ZH_ABOUT? CLOCK|AT_HOUR|LONE_HOUR
    CLOCK|AT_HOUR|BARE_HOUR ,? PARTED_DAY
    CLOCK|AT_HOUR DAY EN_DAY_PART
    DAY ,? LONE_HOUR &EDGE|ish
    SPOKEN_CLOCK DAY
    DOT_CLOCK tomorrow|tmrw|tmr days_on=1
    DAY 的? SAME_TIME
    at? SAME_TIME DAY
    DAY ,? CLOSING
    CLOSING DAY
    CLOSING days_on=0
    DAY ALL_DAY:part
    ALL_DAY:part DAY
    PERIOD
    ZH_PART:part
    in_the EN_PART:part
SAME_TIME:
    这个时候|这时候|此时|this_time same_time=1
LINK:
    的|,|t|-

PARTED_DAY:
    on? DAY_AND_PART
    DAY 的|,? ZH_PART:part
    DAY SHORT_PART:part &EDGE
    DAY ,? EN_DAY_PART
    early|late|later? this EN_PART:part days_on=0
    in|on? the? EN_PART:part of|on DAY
    early|late DAY EN_PART:part
    first_thing DAY part=morning

TIME:
    CLOCK
    AT_HOUR
    ZH_PART|SHORT_PART:part 的|ZH_ABOUT? CLOCK
    ZH_ABOUT CLOCK
    CLOCK|AT_HOUR|BARE_HOUR EN_CLOCK_PART
    in_the? EN_PART:part AT_HOUR|CLOCK

RANGE:
    DAY_PAIR
    ZONE? DAY|PARTED_DAY? LINK? from|从? HOURS ZONE?
    HOURS ZONE? ,? DAY|PARTED_DAY
    DAY|PARTED_DAY ,? BARE_HOUR TO LONE_HOUR:last
    DAY|PARTED_DAY between BETWEEN
    DAY TO DAY:last
    DAY TO WEEKDAY_END:last
    MONTH:month N31|NTH:day TO DAY_NUMBER:last !COUNTED|HALF
    N31|NTH:day TO DAY_NUMBER:last of? MONTH:month
    ZH_MONTH? N31:day TO DAY_NUMBER:last 日|号
    DAY_WITH_TIME TO DAY_WITH_TIME:last
    TIME TO DAY_WITH_TIME:last
DAY_WITH_TIME:
    DAY LINK? TIME
    TIME DAY
    PARTED_DAY CLOCK?
DAY_NUMBER:
    N31|NTH:day
WEEKDAY_END:
    WEEKDAY_NAME:weekday !COUNTED
HOURS:
    TIME TO TIME|LONE_HOUR:last
    ZH_PART|SHORT_PART:part? at? BARE_HOUR TO TIME:last
    from BARE_HOUR TO LONE_HOUR:last &EDGE
BETWEEN:
    TIME|BARE_HOUR and TIME|LONE_HOUR:last DAY|PARTED_DAY?
    DAY and DAY:last

SAID_LENGTH:
    for? SOFTENER? LENGTH LEEWAY?
    for? the_next|接下来|接下来的|未来 LENGTH

SAID_REPEAT:
    ZONED_REPEAT REPEAT_END?
    EN_FROM|从|自 DAY|PERIOD:since 起|开始? ,? ZONED_REPEAT REPEAT_END?
    DAY|PERIOD:since 起|开始 ,? ZONED_REPEAT REPEAT_END?
    ZONED_REPEAT ,? starting|from|starting_from|beginning DAY|PERIOD:since REPEAT_END?
ZONED_REPEAT:
    TIMED_REPEAT ZONE?
    TIMED_REPEAT , ZONE
    TIMED_REPEAT ( ZONE )
    ZONE 的? TIMED_REPEAT
    REPEAT LINK? ZONE 的? TIME|HOURS
    TIME|HOURS ZONE ,? REPEAT
REPEAT_END:
    ,? EN_UNTIL|到 DAY|PERIOD:ends 为止?
    ,? for|连续|持续|共|一共 the_next? DAYS_LENGTH:lasting
TIMED_REPEAT:
    STEP:step ,? SPAN
    REPEAT
    REPEAT LINK? TIME
    REPEAT LINK? from|从? HOURS
    REPEAT 的? ZH_PART|EN_PART|PARTS:part
    REPEAT EN_CLOCK_PART
    REPEAT EN_PART|PARTS:part CLOCK|AT_HOUR|HOURS
    REPEAT LONE_HOUR &EDGE
    TIME|HOURS ,? REPEAT EN_PART:part?
    REPEAT LINK? TIMES 各? 一次?
    TIMES ,? REPEAT
    REPEAT 的? 早晚 各? CLOCK 各? 一次? twice=1
    STEP:step
    STEP:step ,? EN_UNTIL|到 TIME:stops 为止?
    SPAN ,? STEP:step
    STEP_DAYS LINK? SPAN? ,? STEP:step
    STEP_DAYS ,? STEP:step ,? SPAN
    STEP:step ,? SPAN? ,? STEP_DAYS
    STEP:step ,? STEP_DAYS ,? SPAN
    SPAN ,? STEP:step ,? STEP_DAYS
TIMES:
    TIME !, ALSO_TIME
    TIME , &ZH_PART ALSO_TIME
    TIME ALSO_TIME ALSO_TIME ALSO_TIME? ALSO_TIME? ALSO_TIME?
ALSO_TIME:
    AND TIME:+also !ZH_BEFORE|ZH_AFTER|-|到|至
    AND LONE_HOUR:+also &EDGE|every|each|daily
    ,? &ZH_PART|SHORT_PART TIME:+also !ZH_BEFORE|ZH_AFTER|-|到|至
STEP:
    every|once_every|每|每隔|每过 LENGTH 一次?
    every|each|once_an|once_every hour hours=1
    hourly &EDGE|between hours=1
    每|每隔 个? 小时|钟头 一次? hours=1
STEP_DAYS:
    !STEP REPEAT
    DAY:only
SPAN:
    from|从? HOURS 之间|期间?
    between BETWEEN
    ZH_PART:part
    in_the EN_PART:part
"""
