"""A change of time zone while travelling."""

from functools import cache
from zoneinfo import available_timezones

from pea.core.messages import message
from pea.language.messages.clause import Clause
from pea.language.messages.patterns import Words
from pea.language.messages.rules.cues import NEGATION
from pea.language.messages.rules.moments import looks_ahead
from pea.language.messages.types import Choice, Meaning, Question, intent

_SWITCH = Words(
    "时区 (?:切|换|改|调)(?:换|整)?[到成为回].{1,12}时间<end> [按用].{1,12}时间[来算走]?<end>",
    """time ?zone, tz, (?:switch|change|move|set)(?: me| us| back)* to [a-z ]{2,24} time$,
    (?:i'?m on|use) [a-z ]{2,24} time(?: now)?$""",
)
_ARRIVED = Words(
    "^我?(?:已经|刚|现在|人)*(?:到|落地|抵达).{2,8}了?<end>",
    "(?:landed|arrived) in, i'?m (?:now )?in [a-z ]{2,24} now",
)
_ALSO_KNOWN_AS = """
Asia/Shanghai 北京 上海 深圳 广州 杭州 成都 国内 中国 beijing shenzhen china
Asia/Hong_Kong 香港
Asia/Taipei 台北
Asia/Tokyo 东京 大阪 日本 japan osaka jst
Asia/Seoul 首尔 韩国 korea
Asia/Singapore 新加坡
Asia/Bangkok 曼谷 泰国
Asia/Dubai 迪拜
Asia/Kolkata 印度 india delhi mumbai bangalore
Australia/Sydney 悉尼
Australia/Melbourne 墨尔本
Europe/London 伦敦 英国 uk
Europe/Berlin 柏林 德国 慕尼黑 法兰克福 germany munich frankfurt cet
Europe/Paris 巴黎 法国 france
Europe/Amsterdam 阿姆斯特丹 荷兰
Europe/Moscow 莫斯科
America/New_York 纽约 美东 波士顿 nyc boston eastern est
America/Chicago 芝加哥 austin
America/Los_Angeles 洛杉矶 旧金山 西雅图 硅谷 湾区 美西 sf san_francisco seattle pacific pst
America/Toronto 多伦多
America/Vancouver 温哥华
"""


@cache
def _places() -> dict[str, str]:
    zones = sorted(each for each in available_timezones() if each.count("/") == 1)
    cities = (each for each in zones if not each.startswith(("Etc", "US", "Canada")))
    places = {each.partition("/")[2].lower(): each for each in cities}
    for zone, *names in map(str.split, _ALSO_KNOWN_AS.strip().splitlines()):
        places |= dict.fromkeys(names, zone)
    return {name.replace("_", " "): zone for name, zone in places.items()}


def change_of_zone(clause: Clause) -> Meaning | None:
    spoken = Clause(clause.words.replace("_", " "), {}, clause.context)
    is_asked = spoken.has(_SWITCH)
    if not (is_asked or spoken.has(_ARRIVED)) or spoken.has(NEGATION) or looks_ahead(clause):
        return None
    named = (name for name in _places() if name in spoken.normalized)
    zones = {_places()[name] for name in named if not name.isascii() or spoken.has(Words(en=name))}
    if not is_asked:
        zones -= {str(clause.context.now.tzinfo)}
    if len(zones) != 1:
        return None
    (zone,) = zones
    switch = intent("state", "config set", key="timezone", value=zone)
    if is_asked:
        return switch
    return Question(
        message("chat.switch_zone", zone=zone), (Choice(message("chat.switch"), switch),)
    )
