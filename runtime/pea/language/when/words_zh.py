"""The Chinese words of time, by class."""

from pea.language.when.tokens import WordTable

_DAY_NAMES = ("一1", "二2", "三3", "四4", "五5", "六6", "日天7")

WORDS: WordTable = {
    "NEAR_DAY": {
        "今天 今日 今儿 今儿个 本日": 0,
        "明天 明日 明儿 明儿个 听日": 1,
        "后天 后日 后儿": 2,
        "大后天 大后日": 3,
        "大大后天": 4,
        "昨天 昨日": -1,
        "前天 前日": -2,
        "大前天": -3,
    },
    "DAY_AND_PART": {
        "今早 今晨 今朝": {"days_on": 0, "part": "morning"},
        "今晚 今晚上 今夜": {"days_on": 0, "part": "evening"},
        "明早 听朝 明晨 明早上": {"days_on": 1, "part": "morning"},
        "明晚 听晚 明晚上 明夜": {"days_on": 1, "part": "evening"},
        "后晚": {"days_on": 2, "part": "evening"},
        "昨晚 昨夜": {"days_on": -1, "part": "evening"},
    },
    "DAY_PAIR": {
        "今明两天 今明天 今天和明天 今天明天": {"days_on": 0, "last": {"days_on": 1}},
        "明后两天 明后天 明天和后天 明天后天": {"days_on": 1, "last": {"days_on": 2}},
    },
    "ZH_PART": {
        "凌晨": "dawn",
        "早上 早晨 上午 清晨 清早 一早 一大早 早间 上昼 朝早": "morning",
        "中午 正午 午间 晌午": "noon",
        "下午 午后 下昼": "afternoon",
        "晚上 傍晚 晚间 黄昏": "evening",
        "夜里 夜间 夜晚 深夜 半夜 午夜": "night",
    },
    "SHORT_PART": {"早": "morning", "晚": "evening", "夜": "night"},
    "ALL_DAY": {"全天 整天 一整天": "all_day"},
    "ZH_WEEKDAY": {
        " ".join(week + name for week in ("周", "星期", "礼拜") for name in names): weekday
        for weekday, names in enumerate(_DAY_NAMES)
    },
    "WEEKDAY_NAME": {" ".join(names): weekday for weekday, names in enumerate(_DAY_NAMES)},
    "ZH_WEEK": {"周 星期 礼拜": None},
    "ZH_WEEKEND": {"周末 周六日 双休日": None},
    "ZH_SHIFT": {
        "这 这个 这一 本 今 今个": 0,
        "下 下个 下一 下一个": 1,
        "下下 下下个": 2,
        "下下下 下下下个": 3,
        "上 上个 上一 上一个": -1,
        "上上 上上个": -2,
    },
    "ZH_YEAR": {"今年 本年": 0, "明年 来年 下一年": 1, "后年": 2, "去年": -1, "前年": -2},
    "ZH_UNIT": {
        "秒 秒钟": "seconds",
        "分钟": "minutes",
        "小时 钟头": "hours",
        "天": "days",
        "周 星期 礼拜": "weeks",
        "工作日": "workdays",
    },
    "QUARTERS": {"一刻 1刻": 15, "两刻 二刻": 30, "三刻 3刻": 45},
    "LUNAR_MONTH": {"正月": 1, "冬月": 11, "腊月": 12},
    # 一十五 would be one number.
    "NEW_AND_FULL_MOON": {"初一十五": {"days": (1, 15)}},
    "HOLIDAY": {
        "元旦 元旦节 阳历新年": "new_year",
        "春节 农历新年 过年": "spring_festival",
        "除夕 大年三十 年三十 大年夜 除夕夜": "spring_festival_eve",
        "元宵 元宵节": "lantern",
        "清明 清明节": "qingming",
        "端午 端午节": "dragon_boat",
        "七夕 七夕节": "qixi",
        "中元节": "ghost",
        "中秋 中秋节": "mid_autumn",
        "重阳 重阳节": "double_ninth",
        "腊八 腊八节": "laba",
        "冬至": "winter_solstice",
        "情人节": "valentine",
        "妇女节 三八节 三八妇女节 国际妇女节": "women",
        "植树节": "arbor",
        "愚人节": "april_fools",
        "劳动节 五一 五一节 五一劳动节 国际劳动节": "may_day",
        "青年节 五四青年节": "youth",
        "儿童节 六一 六一儿童节 国际儿童节": "children",
        "建党节": "party",
        "建军节": "army",
        "教师节": "teachers",
        "国庆 国庆节 十一国庆 十一国庆节 十一假期 十一长假": "national",
        "万圣夜 万圣节前夜": "halloween",
        "双十一 双11 光棍节": "singles",
        "平安夜 圣诞夜": "christmas_eve",
        "圣诞 圣诞节": "christmas",
        "跨年夜 新年前夜": "new_year_eve",
        "母亲节": "mothers",
        "父亲节": "fathers",
        "感恩节": "thanksgiving",
        "复活节": "easter",
    },
    "ZH_ABOUT": {"大概 大约 约莫 差不多 估计 预计 大致": None},
    "ZH_BEFORE": {"前 之前 以前": None},
    "ZH_AFTER": {"后 之后 以后 过后": None},
    "ZH_WITHIN": {"内 之内 以内": None},
    "TO": {"到 至 ~ - -- 一直到 直到": None},
    "AND": {"、 , 和 与 及 跟 /": None},
    # After a number, these show that it counts something.
    "COUNTED": {
        "个 位 人 名 份 次 遍 条 件 张 本 页 块 元 万 千 岁 楼 层 米 公里 斤 台 家 场 封 % "
        "分钟 小时 天 周 年 月 号 点 折 度 倍": None
    },
    # These take the last character of a look-alike: 三天内部署 is 内 and 部署, with no 内部.
    "OVERLAP": {
        "部署 测试 测完 推进 推送 审核 审完 审批 存档 面试 面谈 续签 续费 续约 来找 来电 "
        "机票 机场 车票 文件 文档 房租 房贷 门诊 口语 店庆 桌游 位置 端午 台账 期末 期中 "
        "天气 花费 福利": None
    },
    "LOOK_ALIKE": {
        "号楼 号线 号门 号口 号房 号厅 号馆 号床 号位 号桌 号机 号店 号院 号车 号文 号会议室 "
        "号航站楼 号出口 号窗口 号选手 号电池 号方案 号任务 号仓 号柜 "
        "点建议 点意见 点要求 点原因 点想法 点看法 点问题 点理由 点注意 点内容 点体会 "
        "一点点 一点儿 一点都 一点也 快一点 慢一点 早一点 晚一点 多一点 少一点 好一点 有一点 "
        "差一点 差点 这一点 那一点 早点 晚点 一下 一起 一定 一直 一共 一般 一些 一样 "
        "五月天 五月花 十月稻田 周六福 每日优鲜 每日坚果 天天基金 "
        "今日头条 明日之后 明日之子 天天向上 圣诞树 圣诞老人 圣诞礼物 过年货 下午茶 "
        "前往 前台 前端 前面 前期 后端 后台 后续 后面 后勤 后期 后来 "
        "内部 内容 内测 内存 内审 内推 起草 起床 起飞 起来 起诉 起码 周年 周岁 周期 周刊 "
        "整理 整合 整改 整体 半决赛 半导体 半马 初稿 初审 初步 初试 底稿 底层 中心 中介 中文 "
        "分享 分析 分配 分组 分别 分开 分公司 时间 时候 日程 日报 日志 日历 日语 日元 "
        "带上 加上 写上 附上 补上 记上 后天 之前 以前 以后 之后 然后 最后 目前 提前 现在 线上 线下 "
        "马上 年会 年终奖 年度 月度 月报 月饼": None
    },
}
