# When the quota steward advises on Claude Code and Codex allowances.

enabled: true

# Weekly use is more than this many days behind an even pace.
behind_days: 1
# The week ends within `ending_days`, and at least `unused_percent` of it is left.
ending_days: 3
unused_percent: 50
# An open task is worth suggesting for spare quota from this estimate up.
large_task_minutes: 60
# It must also be work that an agent can do: its title has one of the first words, and none of the second.
agent_work: [代码, 开发, 重构, 调试, 脚本, 测试用例, 单元测试, 起草, 初稿, 文档, 报告, 周报, 月报, 方案, ppt, 调研, 分析, 翻译, 汇总, 校对, 数据,
  code, bug, debug, refactor, implement, port, migrate, script, unit test, draft, write, document, docs, report,
  proposal, slides, deck, research, analyse, analyze, analysis, translate, summarise, summarize, proofread, data]
in_person: [开会, 会议, 面试, 面谈, 拜访, 电话, 汇报, 演讲, 签, 学习, 阅读, 读, 审批, 搬, 打包, 绩效,
  meet, call, interview, visit, present, rehearse, sign, learn, study, read, approve, pack, appraisal, by hand]

# A spare reset expires within this many days.
expiring_days: 7

# From these levels of use it warns, and offers a new run to another tool.
weekly_percent: 90
five_hour_percent: 80

# Resets in hand. `pea quota reset add` records one.
resets: []
