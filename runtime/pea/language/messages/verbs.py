"""Whether words open as something to do: with a verb, or with whom or what it is done to."""

import re

from pea.core.patterns import lazy_pattern

_CHINESE = """
写买订交发寄取修改做办查看读审签催约找问填报续缴付还退换洗送接搬
拿带打出回补加删建定学背练画拍录装卸理算核盘招存转领租过弄搞跑测
列排选挑备抢捐刷扫收清印试批拟谈聊搭去盯拉开
"""
_CHINESE_PAIRS = """
整理 准备 完成 提交 更新 确认 联系 处理 安排 预约 预订 申请 调研 研究 梳理 起草 制定 设计 部署
上线 优化 检查 通知 汇总 总结 复盘 评估 分析 统计 同步 沟通 讨论 推进 落实 对接 对账 对一 规划
策划 翻译 校对 归档 盖章 注册 注销 升级 迁移 重构 了解 购买 采购 支付 充值 下单 解决 输出 体检
保养 复习 预习 联调 验收 拜访 邀请 面试 敲定 编写 撰写 制作 完善 组织 参加 参观 阅读 提供 反馈
答复 推动 协调 考虑 决定 评审 调整 汇报 检讨 生成 使用 设置 整改 跟进 落地 细化
说明 约谈 核实 排查 报销 拿出 补充
"""
_ENGLISH = """
add answer apply approve arrange ask assign audit back backup book bring build buy call cancel
change chase check choose clean clear close collect compare compile complete configure confirm
contact create debug decide delete deploy design do document download draft draw drop edit email
escalate evaluate figure file fill finalise finalize find finish fix follow get give grab hand
hire implement install interview investigate invite invoice learn list look mail make merge
message migrate move nudge onboard order organise organize outline pack patch pay phone pick ping
plan polish post practice practise prep prepare present print proofread publish purchase push put
read rebook record refactor refill register release remove renew reorder repair replace reply
report request reschedule research reserve respond return review revise rewrite rotate run scan
schedule sell send set setup share ship sign sketch sort study submit summarise summarize take
talk tell test text tidy transfer translate triage unsubscribe update upgrade upload verify visit
walk wash water wire wrap write
"""
_VERB = "|".join([*"".join(_CHINESE.split()), *_CHINESE_PAIRS.split()])
_VERB_LONGEST_FIRST = "|".join(reversed(_VERB.split("|")))
# 要 is a verb where something is asked of somebody: 跟陈总要编制.
_ASKS_FOR = "(?:帮.{1,4})?[跟向][^我]{1,4}要."
_OPENS = lazy_pattern(f"(?:[给跟和帮向替为同把].{{1,16}}?)?(?:{_VERB})|{_ASKS_FOR}")
# These only begin with a character that is a verb by itself.
_LOOK_ALIKE = lazy_pattern(
    "出[差发门厂]|回[来去家头]|发[烧现生]|还[是有在好]|过[年节来去]|打算|看[来起]|问题|改天|开玩笑"
    "|领导"
)
_FIRST_WORD = lazy_pattern("[a-z]+")
_ENGLISH_VERBS = frozenset(_ENGLISH.split())


def opens_with_a_verb(normalized: str) -> bool:
    word = _FIRST_WORD.match(normalized)
    if word:
        return word[0] in _ENGLISH_VERBS
    return _OPENS.match(normalized) is not None and not _LOOK_ALIKE.match(normalized)


def is_a_verb(normalized: str) -> bool:
    words = re.sub(r"(?:一?下|[完好]| the| some| my)$", "", normalized.strip())
    return words in _ENGLISH_VERBS or re.fullmatch(_VERB, words) is not None


def verb_of(normalized: str) -> str | None:
    """What a Chinese title says to do: the 确认 of 跟财务确认口径."""
    found = re.match(f"(?:[给跟和帮向替为同把].{{1,16}}?)??({_VERB_LONGEST_FIRST}|说)", normalized)
    return found[1] if found else None


def without_verb(normalized: str) -> str:
    return re.sub(rf"^(?:[a-z]+ |(?:{_VERB})[完好]?)", "", normalized)


def delivers(normalized: str) -> bool:
    """Whether the work is done only once it has gone to somebody."""
    return bool(
        re.search(r"(?<![开研])发(?![票言现展布])|交(?![通流])|寄|\b(?:send|submit)\b", normalized)
    )


def hands_over(normalized: str) -> bool:
    """Whether the work comes before the time that is named with it."""
    return delivers(normalized) or bool(
        re.search(r"[完好]|上线|\b(?:finish|complete)\b", normalized)
    )
