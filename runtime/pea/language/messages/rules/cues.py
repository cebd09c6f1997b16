"""Word tables that several rules share."""

from pea.language.messages.patterns import Words

FILLER = Words(
    """哦对了 对了 另外 还有 顺便 然后 以及 再就是 嗯+ 哦+ 啊+ 哎呀? 唉 那就 好的 麻烦你?
    请你?(?![假客教人]|.{1,4}吃) 帮我 帮忙 差点儿?忘了<end>""",
    """ok(?:ay)?, oh, hey, hi, btw, also, and, then, so, well, please, pls, plz, um+, fyi, actually,
    yeah, ugh, (?:almost|nearly) forgot<end>""",
)
REMIND = Words(
    r"""[提题][醒箱行星省](?:一下|下)?我(?:一下|下(?![周午班个楼单载]))?
    (?:叫|喊|戳|通知|提示)(?:醒|一下|下)?我(?:一下|一声)?
    (?:设|定|加|订)(?:一?个|置)(?:提醒|闹钟) remind\s?我 (?<=<time>)\s?(?:记得)?提醒(?:一下)?
    (?<=<clock>)\s?(?:跟我说一[声下]|告诉我(?:一[声下])?)
    ^提醒(?:一下)?:?""",
    """(?:re[mnid]{3,5}|rmn?d|rem) me(?: to| about| that| of)?, ^remind(?= <time>),
    (?:ping|nudge|buzz|poke|alert|wake) me(?: up)?(?: to| about)?,
    (?:(?:tell|text|message|msg|notify|warn) me|let me know)(?= <clock> to ),
    (?:give|send) me an? (?:shout|nudge|ping|buzz|poke|reminder|heads[- ]up)(?: to| about)?,
    (?:set|add|create|make) (?:an? |me an? )?(?:reminder|alarm)(?: for)?(?: to)?,
    ^reminder(?: to)?""",
)
NOTE_DOWN = Words(
    r"""^记(?=<when>) (?:记|纪)(?:一下|下来?|一笔|个事儿?|一个|录一下|个待办|个任务|着)
    记得 别忘[了记] 不要忘[了记] 备忘录?
    (?:加|添加|新建|新增|建|创建|记)(?:一?[个条项])?(?:新的?)?(?:任务|待办|todo|事项) 新任务
    待办(?!.?有) 任务(?=[:\s]) 加一[条个](?=[:\s])""",
    """to-? ?do(?! list), (?:add|new|create) (?:an? )?(?:new )?(?:task|todo)(?: to)?, task(?=:),
    note to self, note(?=:), (?:don'?t|do not) (?:let me )?forget(?: to| about)?, remember to,
    add(?=:)""",
)
NEGATION = Words(
    """不(?![过少错同动]|得不) 没(?!问题) (?<![分特区级类个告识性差])别(?![人的家墅]) 未(?!来) 甭
    无需 无法""",
    """not, no, never, nope, [a-z]+n't, dont, didnt, doesnt, wont, cant, cannot, havent, hasnt,
    isnt, wasnt, shouldnt, couldnt""",
)
HEDGE = Words(
    "可能 也许 或许 说不定 好像 似乎 要不 考虑 犹豫 本来 原本 差点 以为 听说 据说 看情况",
    """maybe, might, perhaps, probably, possibly, thinking (?:of|about), i think, i thought,
    i wish, supposed to""",
)
PAST = Words(
    "了(?![解结]) 已经 昨 刚才 上次 过<end> 来着",
    "was, were, had, did, went, yesterday, already, ago, last (?:night|week|time)",
)
OPINION = Words(
    """哈哈 呵呵 嘿嘿 [真太挺超蛮][好难累烦棒冷热多忙挤堵贵慢吵]
    好[难累烦棒冷热多忙挤堵贵慢吵无想像开] 无聊 开心 真[^\\W实正]+<end> 死<end> 天气 下雨 下雪
    不错 才""",
    "lol, haha+, lmao, boring, weather, love, hate, sucks, awful, great, nice, wow, crazy, brutal",
)
DEADLINE = Words(
    "截止(?:日期|时间)?[是到]? 截至 最晚 最迟 期限 死线",
    "due(?: date)?(?: is)?, ddl, deadline(?: is)?, at the latest",
)
PRIORITY = Words(en="p[0-3](?![0-9])")
MUST_NOT_MISS = Words(
    """(?:千万|绝对|一定)?(?:不能|不要|别|不可以?)(?:错过|漏掉?) 务必 直到我确认
    一直提醒(?:我|到我确认)?""",
    """(?:i )?(?:must ?not|mustn'?t|can'?t|cannot|can not|don'?t let me) miss(?: it| this| that)?,
    keep reminding me, nag me""",
)
OCCASION = Words(
    """(?<![不就才也还都一等机社学])会(?:议|面)?<end> 开.{0,8}会 [周例晨早站年晚董月组]会 会议
    见面? 约了? 面试 面谈 评审 复盘会 汇报 路演 来访 拜访 接待 [吃午晚早]饭 [午晚早聚]餐 饭局
    聚会 咖啡 团建 体检 看[牙病医房] 牙医 复[查诊] 门诊 疫苗 航班 飞机 起飞 高铁(?!票)
    火车(?!票) 培训 讲座 [上网有]课 课<end> 考试 答辩 婚礼 演出 电影 直播 分享 同步 对齐 聊
    电话会 视频 通话 健身 瑜伽 游泳 跑步 打球 理发 1on1 1:1 1v1 一对一 开庭 签约""",
    """meetings?, meet(?:up)?, mtg, (?<!^)call, call with, sync, stand-?up, retro, 1:1s?, 1on1,
    1-1, one on one, interview, lunch, dinner, breakfast, coffee, drinks, appointment, appt,
    dentist, doctor, flight, train, demo, workshop, class, lesson, party, offsite,
    all[- ]?hands, town ?hall, kick-?off, catch[- ]?up, check-?in, chat, (?<!^)review, planning,
    session, webinar, gym, yoga, haircut, physio, talk, conference, wedding, concert, visit,
    training""",
)
DELIVERING = Words(
    "[发交寄](?![现展烧言流通]) 提交 递交 回复 付 缴",
    "send, submit, deliver, pay, file, ship, email, mail, hand in, turn in",
)
# It changes a plan, so where no such plan is known it must not be taken for a new one.
REARRANGING = Words(
    """[改挪推延调换移](?:迟|后|期)?[到至成]\\s?<when> 提前到 改期
    取消.{0,12}(?:会|约|面试|饭|安排|日程|任务|提醒|所有|全部) [会约].{0,4}取消 ^删""",
    """(?:moved?|push(?:ed)?|bump|shift|postponed?) .{0,60}(?:to|till) <when>, rescheduled?,
    (?:move|push|shift|bring) .{0,60}(?:earlier|later|sooner|to the (?:morning|afternoon|evening)),
    (?:move|push|shift|bring) .{0,60}(?:up|forward)(?: by)? <length>, ^bump .{0,60}up,
    (?:runs?|goes|lasts|ends) <clock>, (?:(?:moved|pushed) to|is now) \\d{1,2}$,
    cancell?ed,
    (?:cancel|delete|remove) .{0,30}(?:meeting|call|sync|lunch|reminder|task|event|
    everything|all|<clock>), instead""",
)
