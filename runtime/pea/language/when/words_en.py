"""The English words of time, by class."""

from pea.language.when.tokens import WordTable

_WEEKDAYS = (
    "monday mon",
    "tuesday tue tues",
    "wednesday wed weds",
    "thursday thu thur thurs",
    "friday fri",
    "saturday sat",
    "sunday sun",
)
_MONTHS = (
    "january jan",
    "february feb",
    "march mar",
    "april apr",
    "may",
    "june jun",
    "july jul",
    "august aug",
    "september sep sept",
    "october oct",
    "november nov",
    "december dec",
)

WORDS: WordTable = {
    "NEAR_DAY": {
        "today today's todays later_today": 0,
        "tomorrow tomorrow's tomorrows tmr tmrw tmw tomorow tommorow tommorrow 2moro": 1,
        "yesterday yesterday's": -1,
    },
    "DAY_AND_PART": {
        "tonight tonight's tonite later_tonight this_night": {"days_on": 0, "part": "evening"},
        "last_night": {"days_on": -1, "part": "evening"},
    },
    "DAY_PAIR": {"today_and_tomorrow": {"days_on": 0, "last": {"days_on": 1}}},
    "EN_PART": {
        "morning": "morning",
        "lunchtime": "noon",
        "afternoon arvo aft": "afternoon",
        "evening": "evening",
        "night": "night",
    },
    "PARTS": {"mornings": "morning", "afternoons": "afternoon", "evenings nights": "evening"},
    "ALL_DAY": {"all_day": "all_day"},
    "EN_WEEKDAY": {f"{names} {names.split()[0]}'s": day for day, names in enumerate(_WEEKDAYS)},
    "WEEKDAYS": {f"{names.split()[0]}s": day for day, names in enumerate(_WEEKDAYS)},
    "MONTH": {names: month for month, names in enumerate(_MONTHS, 1)},
    "EN_SHIFT": {"this the_current current": 0, "next the_next the_following": 1, "last": -1},
    "EN_COMING": {"this this_coming this_upcoming the_coming coming upcoming the_upcoming": None},
    "HALF": {"am a.m. a.m a_m a._m.": "am", "pm p.m. p.m p_m p._m.": "pm"},
    "HALF_DAY": {"am": "morning", "pm": "afternoon"},
    "HALF_LETTER": {"a": "am", "p": "pm"},
    "OCLOCK": {"o'clock oclock o_clock o'_clock": None},
    "EN_UNIT": {
        "second seconds sec secs": "seconds",
        "minute minutes min mins": "minutes",
        "hour hours hr hrs": "hours",
        "day days": "days",
        "week weeks wk wks": "weeks",
        "fortnight fortnights": "fortnights",
        "month months": "months",
        "year years yr yrs": "years",
    },
    "DAYS_UNIT": {
        "day days": "days",
        "week weeks": "weeks",
        "fortnight": "fortnights",
        "month months": "months",
        "year years": "years",
    },
    "FREQUENCY": {
        "hour hours hrs h": "HOURLY",
        "day days": "DAILY",
        "week weeks": "WEEKLY",
        "month months": "MONTHLY",
        "year years": "YEARLY",
    },
    "OFTEN": {
        "hourly": "HOURLY",
        "weekly": "WEEKLY",
        "monthly": "MONTHLY",
        "yearly annually": "YEARLY",
    },
    # "ten to three" is a clock time, and "10 to 3" a range.
    "SPELLED_MINUTES": {"five": 5, "ten": 10, "twenty": 20, "twenty_five twenty-five": 25},
    "UNIT_LETTER": {"m": "minutes", "h": "hours", "d": "days", "w": "weeks"},
    "WORKDAY": {
        "workday workdays work_day work_days working_day working_days business_day "
        "business_days": None
    },
    "FRACTION": {
        "half a_half one_half 1/2 ½": 0.5,
        "quarter a_quarter one_quarter one-quarter 1/4 ¼": 0.25,
        "three_quarters three-quarters 3/4 ¾": 0.75,
    },
    "CLOCK_FRACTION": {"half": 30, "quarter a_quarter": 15},
    "CLOSING": {
        "eod cob end_of_day end_of_the_day the_end_of_the_day close_of_business "
        "end_of_business 下班 下班时": None
    },
    "HOLIDAY": {
        "new_year new_year's new_years new_year's_day new_years_day": "new_year",
        "new_year's_eve new_years_eve": "new_year_eve",
        "chinese_new_year lunar_new_year spring_festival chinese_new_year's_day": "spring_festival",
        "chinese_new_year's_eve lunar_new_year's_eve": "spring_festival_eve",
        "lantern_festival": "lantern",
        "qingming tomb_sweeping_day": "qingming",
        "dragon_boat_festival": "dragon_boat",
        "mid-autumn_festival mid_autumn_festival": "mid_autumn",
        "valentine's_day valentines_day valentine_day": "valentine",
        "women's_day international_women's_day": "women",
        "st_patrick's_day st._patrick's_day st_patricks_day saint_patrick's_day": "st_patrick",
        "april_fools april_fools_day april_fool's_day april_fools'_day": "april_fools",
        "may_day": "may_day",
        "halloween": "halloween",
        "christmas_eve xmas_eve": "christmas_eve",
        "christmas xmas christmas_day xmas_day": "christmas",
        "boxing_day": "boxing",
        "mother's_day mothers_day": "mothers",
        "father's_day fathers_day": "fathers",
        "memorial_day": "memorial",
        "labor_day": "labor",
        "mlk_day martin_luther_king_day": "king",
        "thanksgiving thanksgiving_day": "thanksgiving",
        "black_friday": "black_friday",
        "good_friday": "good_friday",
        "easter easter_sunday": "easter",
        "easter_monday": "easter_monday",
    },
    "EN_ABOUT": {"about around approximately approx roughly circa exactly ~": None},
    "EN_BY": {
        "by before b4 due due_by due_on due_before no_later_than not_later_than "
        "as_late_as deadline deadline_is ddl prior_to 截止 截至 截止到 最晚 最迟 不晚于": None
    },
    "IS_OUT": {"is_out 's_out is_over 's_over is_up 's_up ends": None},
    "EN_FROM": {
        "from after starting starting_from beginning as_of not_before no_earlier_than": None
    },
    "EN_UNTIL": {"until till til 'til through thru 直到 一直到": None},
    "TO": {"to until till til through thru": None},
    "AND": {"and & ,_and +": None},
    "COUNTED": {
        "second seconds sec secs minute minutes min mins m hour hours hr hrs h day days week "
        "weeks month months year years percent people person point more of k x km floor draft "
        "time place round version edition attempt item task one thing street st avenue ave grade "
        "anniversary birthday quarter half page step row option done": None
    },
    # A number before one of these stands alone. So does one before punctuation or the end.
    "EDGE": {
        "at to with and for about in on i we so please pls if but or then is from by until "
        "remind starting": None
    },
    "LOOK_ALIKE": {
        "1:1 1on1 1_on_1 1-on-1 1v1 1对1 one_on_one one-on-one "
        "good_morning good_afternoon good_evening good_night 24/7 the_sun may_be may_have "
        "may_need christmas_tree christmas_gift christmas_gifts christmas_present easter_egg "
        "christmas_presents christmas_cards christmas_party usa_today a_second one_second": None
    },
}
