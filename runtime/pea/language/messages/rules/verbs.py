"""Verbs that something to do begins with."""

from pea.language.messages.patterns import Words

_CHINESE = """
[写买订交发寄取修改做办查看读审签催约找问填报续缴付还退换洗送接搬拿带打出跟回]
[补加删建定学背练画拍录装卸理算核盘招存转领租过弄搞跑测列排选挑备抢捐刷扫收清印试] 整理 准备 完成
提交 更新 确认 联系 处理 安排 预约 预订 申请 调研 研究 梳理 起草 制定 设计 开发 部署
上线 优化 检查 通知 汇总 总结 复盘 评估 分析 统计 同步 沟通 讨论 推进 落实 对接 对账
对一 规划 策划 翻译 校对 归档 盖章 注册 注销 升级 迁移 重构 了解 购买 采购 支付 充值
下单 开票 开发票 开通 取消 解决 输出 拟 谈 聊 催 体检 保养 复习 预习 联调 验收 拜访
报销 邀请 面试 搭 收拾 去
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

VERB = Words(_CHINESE, ", ".join(_ENGLISH.split()))
# Words that only begin like a verb.
NO_VERB = Words(
    """看[来起样着到见] 还[是好行有在真挺没不要得] 回[头来去家] 发[现烧生呆] 出[门发差事问]
    过[年节来去] 改天 打[算扰工] 做[梦不得] 算[了是] 加[油班] 收到 接[下着] 定[了的] 带着
    学[校生] 转[眼头] 搞[笑得不] 问题 报[价告表销]单? 交[通警] 排队 [跑办做写看改买][得不]
    理[解论想] 清[楚晨] 装[修作]好 去[年世] 试试 看看$""",
    """do (?:you|i|we|not), make sense, take (?:care|it easy), look(?:s| at that),
    get (?:it|lost|well), tell me, give me, talk (?:later|soon), call it""",
)
