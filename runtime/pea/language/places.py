"""The zone of a place that the owner travels to, and what a zone is called."""

from functools import cache
from zoneinfo import available_timezones

# The first name is the zone's own in Chinese. Its own city in English need not be listed.
_PLACES = """
Asia/Shanghai 北京 上海 深圳 广州 杭州 成都 南京 苏州 武汉 西安 重庆 天津 宁波 厦门 青岛 长沙 郑州
Asia/Shanghai 合肥 昆明 三亚 大连 国内 中国 beijing shenzhen guangzhou hangzhou chengdu nanjing
Asia/Shanghai suzhou wuhan xi'an tianjin ningbo xiamen qingdao china
Asia/Hong_Kong 香港 hk
Asia/Macau 澳门
Asia/Taipei 台北 台湾 taiwan
Asia/Tokyo 东京 大阪 京都 日本 japan osaka kyoto jst
Asia/Seoul 首尔 韩国 korea
Asia/Singapore 新加坡
Asia/Kuala_Lumpur 吉隆坡 马来西亚 malaysia
Asia/Jakarta 雅加达
Asia/Manila 马尼拉 菲律宾 philippines
Asia/Bangkok 曼谷 泰国 thailand
Asia/Ho_Chi_Minh 胡志明 河内 越南 hanoi vietnam
Asia/Dubai 迪拜 阿布扎比 阿联酋 abu_dhabi uae
Asia/Riyadh 利雅得 沙特 saudi_arabia
Asia/Kolkata 印度 新德里 孟买 班加罗尔 india delhi new_delhi mumbai bangalore
Australia/Sydney 悉尼
Australia/Melbourne 墨尔本
Pacific/Auckland 奥克兰 新西兰 new_zealand
Europe/London 伦敦 英国 uk england manchester edinburgh
Europe/Berlin 柏林 德国 慕尼黑 法兰克福 汉堡 汉诺威 germany munich frankfurt hamburg hanover cet
Europe/Paris 巴黎 法国 france
Europe/Amsterdam 阿姆斯特丹 鹿特丹 荷兰 rotterdam netherlands
Europe/Zurich 苏黎世 日内瓦 达沃斯 瑞士 geneva davos switzerland
Europe/Rome 罗马 米兰 意大利 milan italy
Europe/Madrid 马德里 巴塞罗那 西班牙 barcelona spain
Europe/Stockholm 斯德哥尔摩 瑞典 sweden
Europe/Istanbul 伊斯坦布尔 土耳其 turkey
Europe/Moscow 莫斯科
Africa/Cairo 开罗 埃及 egypt
America/New_York 纽约 美东 波士顿 华盛顿 迈阿密 nyc boston miami atlanta eastern est
America/Chicago 芝加哥 休斯顿 austin houston dallas
America/Los_Angeles 洛杉矶 旧金山 西雅图 硅谷 湾区 美西 拉斯维加斯 加州 la sf san_francisco seattle
America/Los_Angeles las_vegas vegas california silicon_valley pacific pst
America/Toronto 多伦多
America/Vancouver 温哥华
America/Mexico_City 墨西哥城
America/Sao_Paulo 圣保罗
"""
# These zones are named by a direction or an offset, or by an everyday word, as Easter is.
_NO_CITIES = (
    *("Etc", "US", "Canada", "Brazil", "Chile", "Mexico/", "Antarctica"),
    *("Indian/Christmas", "Indian/Reunion", "Pacific/Easter", "Pacific/Wake", "Pacific/Midway"),
)


def _rows() -> list[list[str]]:
    return [line.split() for line in _PLACES.strip().splitlines()]


@cache
def zones_by_place() -> dict[str, str]:
    zones = sorted(each for each in available_timezones() if each.count("/") == 1)
    cities = (each for each in zones if not each.startswith(_NO_CITIES))
    places = {each.partition("/")[2].lower(): each for each in cities}
    for zone, *names in _rows():
        places |= dict.fromkeys(names, zone)
    return {name.replace("_", " "): zone for name, zone in places.items()}


def zone_of_place(place: str) -> str | None:
    """Of a name, or of a country and its city run together, as in 德国慕尼黑."""
    places, name = zones_by_place(), place.strip().lower().removesuffix("市")
    halves = ((places.get(name[:at]), places.get(name[at:])) for at in range(2, len(name[:12])))
    return places.get(name) or next((city for land, city in halves if city and land == city), None)


def zone_names(zone: str) -> dict[str, str]:
    """By language."""
    english = zone.rpartition("/")[2].replace("_", " ")
    if zone.startswith("Etc/GMT") and zone[7:]:
        # These are named with the sign turned round.
        english = f"UTC{-int(zone[7:]):+d}"
    chinese = next((names[0] for key, *names in _rows() if key == zone), english)
    return {"zh": chinese, "en": english}
