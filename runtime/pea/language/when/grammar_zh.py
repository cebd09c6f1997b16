"""Chinese days, clock times, lengths and repeats. The notation is explained in `parser`."""

RULES = """
DAY:
    ZH_DAY
    ZH_DAY 当天|那天
    ZH_DAY:anchor 的? ZH_AFTER 的? 第 N:workdays 个? 工作日
    ZH_DAY:anchor 的? ZH_BEFORE 的? 最后一个|一个 工作日 workdays=-1
    ZH_DAY:anchor 的? 前|之前 DAYS_LENGTH direction=-1
    ZH_DAY:anchor 的? 后|之后 DAYS_LENGTH
    节后|假期后 的? 第一个工作日|第一天? break=after
    节前|假期前|放假前 的? 最后一个工作日|最后一天? break=before
    下个|下一个|下一 工作日 workdays=1
    DAYS_LENGTH ZH_AFTER 的今天?
    ZH_SHIFT:weeks ZH_WEEK 的? 今天
    DAYS_LENGTH ZH_BEFORE direction=-1
    过|再过 DAYS_LENGTH ZH_AFTER?
    N:weeks 个? ZH_WEEK ZH_AFTER 的 ZH_WEEKDAY:weekday

ZH_DAY:
    NEAR_DAY:days_on
    NEAR_DAY:days_on ZH_WEEKDAY:weekday
    ZH_WEEK_DAY
    ZH_DATE
    ZH_DATE ,? ZH_WEEK_DAY
    ZH_DATE|NEAR_DAY_FIELD ( ZH_WEEK_DAY|ZH_DATE )
    ZH_WEEK_DAY ( ZH_DATE )
    ZH_WEEK_DAY|NEAR_DAY_FIELD ZH_DATE
    ZH_YEARS? 的? HOLIDAY:holiday 假期|长假?
    ZH_YEARS? LUNAR_DATE
    ZH_MONTH 的? 底|末|月底|最后一天 day=-1
    ZH_MONTH 的? 第一天 day=1
    ZH_MONTH 的? ZH_POSITION
    月底|月末 day=-1 months_on=0
    ZH_YEARS 底|末|年底|年末|最后一天 month=12 day=31
    年底|年末 month=12 day=31
    ZH_SHIFT:quarters_on 季度 末|底 day=-1
    季度末|季末 quarters_on=0 day=-1
NEAR_DAY_FIELD:
    NEAR_DAY:days_on

ZH_WEEK_DAY:
    ZH_WEEKDAY:weekday
    ZH_SHIFT:weeks_on ZH_WEEK 的? ZH_WEEKDAY:weekday
    ZH_SHIFT:weeks_on !WEEK_THEN_WORD ZH_WEEKDAY:weekday
# 下周一定 is "surely next week".
WEEK_THEN_WORD:
    ZH_WEEK 一定|一直|一共|一般|一整|一起 !每|来|床

ZH_DATE:
    公历|阳历? ZH_MONTH 的? N:day 日|号
    ZH_MONTH N31:day !COUNTED
    N31:day 号
    N31:day 日 !ZH_WITHIN
    DOT_DATE 日|号
    DOT_DATE &ZH_PART
    SLASH_DATE 日|号
ZH_MONTH:
    ZH_YEARS? 的? N:month 月|月份
    ZH_SHIFT:months_on 月
ZH_YEARS:
    ZH_YEAR:years_on
    YEAR:year 年
    MINUTE:short_year 年 &N12
ZH_POSITION:
    第 N12:position 个? ZH_WEEKDAY:weekday
    最后一个 ZH_WEEKDAY:weekday position=-1
    第 N31:position 个? 工作日
    最后一个 工作日 position=-1

LUNAR_DATE:
    农历|阴历|旧历 ZH_YEARS? LUNAR_MONTHS 初? N:day 日|号? lunar=1
    LUNAR_MONTH:month 初? N:day 日|号? lunar=1
    LUNAR_MONTHS 初 N12:day !COUNTED lunar=1
    大年|年 初 N12:day month=1 lunar=1
LUNAR_MONTHS:
    LUNAR_MONTH:month
    N12:month 月
    闰 N12:month 月 leap=1

PERIOD:
    ZH_SHIFT:weeks_on ZH_WEEK period=week
    ZH_SHIFT:weeks_on? ZH_WEEKEND period=weekend
    ZH_SHIFT:weeks_on ZH_WEEK 的? ZH_WEEKEND period=weekend
    ZH_MONTH period=month
    ZH_MONTH 初|月初|上旬 period=month third=0
    ZH_MONTH 中|中旬 period=month third=1
    ZH_MONTH 下旬 period=month third=2
    ZH_SHIFT:quarters_on 季度 period=quarter
    ZH_YEAR:years_on period=year

CLOCK:
    ZH_HOUR 整|钟|正|钟整?
    ZH_HOUR 半 !小时|个|钟头 钟? minute=30
    ZH_HOUR 过? QUARTERS:minute !钟
    ZH_HOUR 过? N|MINUTE:minute 分 !钟 整?
    ZH_HOUR MINUTE:minute !COUNTED
    ZH_HOUR 差 MINUTES_SHORT
    差 MINUTES_SHORT 到? ZH_HOUR
    COLON_CLOCK 分|整
    午夜 hour=24
ZH_HOUR:
    N:hour 点
    N24:hour 时
MINUTES_SHORT:
    N59:minutes_short 分|分钟
    QUARTERS:minutes_short

OFFSET:
    LENGTH LEEWAY? ZH_AFTER
    LENGTH ZH_BEFORE direction=-1
    过|再过 LENGTH ZH_AFTER?
    N:minutes 分 ZH_AFTER
WITHIN:
    未来? LENGTH|DAYS_LENGTH ZH_WITHIN

LENGTH:
    ZH_AMOUNT
    ZH_AMOUNT ZH_REST ZH_REST?
    AMOUNT:hours 个? 小时|钟头 N59|MINUTE:minutes 分|分钟
    QUARTERS:minutes 钟
ZH_REST:
    零|又? ZH_AMOUNT
ZH_AMOUNT:
    ZH_TERM:+terms
ZH_TERM:
    AMOUNT:count ZH_UNIT:unit
    AMOUNT:count 个 !ZH_WEEKDAY|ZH_WEEKEND ZH_UNIT:unit
    AMOUNT:count 个 月 unit=months
    半 个? ZH_UNIT:unit half=1
    半 个? 月 unit=months half=1
    N:count 个 半 ZH_UNIT:unit half=1
    N:count 个 半 月 unit=months half=1
    N:count 个? ZH_UNIT:unit 半 !ZH_UNIT|个 half=1
    N:count 个 钟 unit=hours
    N:count? 个? 半 个? 钟 unit=hours half=1
    俩 ZH_UNIT:unit count=2
DAYS_LENGTH:
    ZH_DAYS:+terms
# 5日前 is a deadline on the 5th, and 5日内 a length.
ZH_DAYS:
    N:count 日 &ZH_WITHIN|ZH_AFTER unit=days
    N:count 个? 天 unit=days
    N:count 个? ZH_WEEK unit=weeks
    N:count 个? 工作日 unit=workdays
    N:count 个 月 unit=months
    N59:count 年 unit=years
    半 个? 月 unit=days count=15
    半 年 unit=months count=6

REPEAT:
    每天|每日|天天|每一天 freq=DAILY
    每晚 freq=DAILY part=evening
    每早 freq=DAILY part=morning
    每|每个|每逢? 工作日 每天? freq=WEEKLY on_workdays=1
    每|每个|每逢 ZH_WEEKDAYS freq=WEEKLY
    ZH_WEEKDAYS 的? 每天 freq=WEEKLY
    每|每个|每逢 ZH_WEEKEND freq=WEEKLY weekend=1
    ZH_WEEKS 一次|1次?
    ZH_WEEKS 的? ZH_WEEKDAYS
    隔|每隔|双|每两|每两个 ZH_WEEKDAYS freq=WEEKLY interval=2
    ZH_MONTHS 一次?
    ZH_MONTHS 的? ZH_MONTH_DAYS
    ZH_MONTHS 的? 底|末|月底|月末|最后一天 day=-1
    ZH_MONTHS 的? 初|月初|第一天 day=1
    ZH_MONTHS 的? ZH_POSITION
    每年 的? N:month 月 N:day 日|号? freq=YEARLY
    每年 的? N:month 月 的? ZH_POSITION freq=YEARLY
    每年 的? HOLIDAY:holiday freq=YEARLY
    每年|每逢 的? LUNAR_DATE freq=YEARLY
    农历|阴历|旧历 每年 的? LUNAR_MONTHS 初? N:day 日|号? freq=YEARLY lunar=1
    每月|每个月|每逢 的? 农历|阴历|旧历 LUNAR_DAY LUNAR_DAY? freq=MONTHLY lunar=1
    农历|阴历|旧历 每月|每个月 的? LUNAR_DAY LUNAR_DAY? freq=MONTHLY lunar=1
    每月|每个月|每逢 的? &初一|初二|初三|初四|初五|初六|初七|初八|初九|初十 FIRST_DAYS
    每年 一次? freq=YEARLY
    隔天|隔日 一次 freq=DAILY interval=2
    每隔一天|隔一天 freq=DAILY interval=2
    每|每隔 N:interval 天 一次? freq=DAILY
    每|每隔 N:interval? 个? 小时|钟头 一次? freq=HOURLY
    每次? 完成|做完 ZH_AFTER 每|每隔|隔? DAYS_LENGTH:after_done 再|重复|再来
    每次 完成|做完 ZH_AFTER? 隔? DAYS_LENGTH:after_done ZH_AFTER?
    完成|做完 ZH_AFTER 每|每隔 DAYS_LENGTH:after_done
# 每月初一 is lunar, but 每月初 is the start of the month.
FIRST_DAYS:
    LUNAR_DAY !次|点|定|起|直|般 LUNAR_DAY? freq=MONTHLY lunar=1
LUNAR_DAY:
    NEW_AND_FULL_MOON
    AND? 初? N31:+days 日|号? !COUNTED
ZH_WEEKS:
    每|每个|每一 ZH_WEEK !DAY_AND_HOUR freq=WEEKLY
    隔|每隔|隔一|每隔一|每隔一个|每双 ZH_WEEK !DAY_AND_HOUR freq=WEEKLY interval=2
    每|每隔 N:interval 个? ZH_WEEK !DAY_AND_HOUR freq=WEEKLY
# 每周二十点 is Tuesday at ten, and not each week at twenty.
DAY_AND_HOUR:
    一十|二十|三十|四十|五十|六十 一|二? 点|时
ZH_MONTHS:
    每|每个 月 freq=MONTHLY
    每|每隔 N:interval 个? 月 freq=MONTHLY
    每|每个 季度 freq=MONTHLY interval=3 quarterly=1
    每半年 freq=MONTHLY interval=6
ZH_WEEKDAYS:
    ZH_WEEKDAY:+weekdays !次 ZH_ALSO? ZH_ALSO? ZH_ALSO? ZH_ALSO? ZH_ALSO? ZH_ALSO? !NO_HOUR
    ZH_WEEKDAY:+weekdays TO ZH_WEEKDAY|WEEKDAY_NAME:through
# In 每周一三五十点, the 五 is a weekday.
NO_HOUR:
    三十|四十|五十|六十 一|二? 点|时
ZH_ALSO:
    AND? ZH_WEEKDAY:+weekdays
    AND? WEEKDAY_NAME:+weekdays !时|:|COUNTED
ZH_MONTH_DAYS:
    N31:+days 日|号 ZH_ALSO_DAY? ZH_ALSO_DAY? ZH_ALSO_DAY?
    N31:+days ZH_ALSO_DAY ZH_ALSO_DAY? ZH_ALSO_DAY?
ZH_ALSO_DAY:
    AND N31:+days 日|号
    AND N31:+days &AND
"""
