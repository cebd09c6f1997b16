"""Named zones. CST and IST each name several, so they are left unread."""

from pea.language.when.tokens import WordTable

_PLACES = {
    "Asia/Shanghai": "北京 上海 中国 国内 beijing shanghai china",
    "Asia/Hong_Kong": "香港 hong_kong hk",
    "Asia/Taipei": "台北 台湾 taipei taiwan",
    "Asia/Singapore": "新加坡 singapore",
    "Asia/Tokyo": "东京 日本 tokyo japan",
    "Asia/Seoul": "首尔 韩国 seoul korea",
    "Asia/Bangkok": "曼谷 泰国 bangkok",
    "Asia/Kolkata": "印度 india delhi bangalore mumbai",
    "Asia/Dubai": "迪拜 dubai",
    "Australia/Sydney": "悉尼 墨尔本 sydney melbourne",
    "Europe/Moscow": "莫斯科 moscow",
    "Europe/Berlin": "柏林 德国 中欧 berlin german germany munich central_european",
    "Europe/Paris": "巴黎 法国 paris france amsterdam madrid zurich stockholm",
    "Europe/London": "伦敦 英国 london uk british",
    "America/New_York": "纽约 美东 美国东部 多伦多 new_york ny nyc boston toronto eastern",
    "America/Chicago": "芝加哥 美中 美国中部 chicago central",
    "America/Denver": "丹佛 denver mountain",
    "America/Los_Angeles": (
        "洛杉矶 旧金山 西雅图 硅谷 加州 美西 美国西部 太平洋 温哥华 "
        "los_angeles la san_francisco sf "
        "seattle california vancouver pacific"
    ),
    "UTC": "格林尼治 世界协调",
}
# People write PST all year round, and mean the clock on the wall there.
_ABBREVIATIONS = {
    "utc gmt": "UTC",
    "cet cest": "Europe/Berlin",
    "eet eest": "Europe/Athens",
    "bst": "Europe/London",
    "et est edt eastern": "America/New_York",
    "ct cdt": "America/Chicago",
    "mt mst mdt": "America/Denver",
    "pt pst pdt pacific": "America/Los_Angeles",
    "jst": "Asia/Tokyo",
    "kst": "Asia/Seoul",
    "sgt": "Asia/Singapore",
    "hkt": "Asia/Hong_Kong",
    "aest aedt": "Australia/Sydney",
}

WORDS: WordTable = {
    "PLACE": {names: zone for zone, names in _PLACES.items()},
    "ZONE_LETTERS": _ABBREVIATIONS,
}
