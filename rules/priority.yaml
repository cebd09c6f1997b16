# How a new task is ranked when the owner names no priority, and when the assistant speaks up.
#   P0  real harm within hours    P1  today    P2  this week (the default)    P3  some day
# Priority follows consequence, deadline, goal and person. The word "urgent" is none of these.

# Words for what goes wrong if the task is missed. With a deadline within `harm_hours` the task is
# P0, and with one within `near_days` it is P1.
consequences: [
  罚款, 违约, 滞纳金, 逾期, 停机, 停服, 宕机, 故障, 事故, 泄露, 断供, 开庭, 投标, 标书, 报税, 发工资, 签证,
  penalty, late fee, breach, outage, incident, leak, eviction, court, lawsuit, payroll, tax return,
  visa, tender,
]
harm_hours: 8

# A task that is due within this many days is P1 if it has a consequence, serves a goal, or is owed
# to a VIP. Any task that is due today is P1.
near_days: 2

# With one of these words and no deadline, goal or person, a task is P3.
some_day: [
  有空, 有时间, 不急, 不着急, 改天, 哪天, 以后再, 闲了,
  someday, some day, sometime, no rush, eventually, when i have time, nice to have,
]

# The kind of work, for which an estimate bias is learned. The word that comes first in the title wins.
categories:
  review: [评审, 审核, 审阅, 审批, 复核, 校对, review, proofread, audit]
  coding: [写代码, 代码, 开发, 重构, 调试, 编程, 部署, code, bug, debug, refactor, implement, deploy]
  writing: [写, 起草, 方案, 文档, 报告, 周报, 论文, ppt, write, draft, report, proposal, slides, essay]
  research: [调研, 研究, 学习, 分析, 阅读, research, study, learn, analyse, analyze, read]
  contact: [电话, 联系, 回复, 邮件, 面试, 沟通, call, email, reply, interview]
  admin: [报销, 发票, 缴, 续费, 预约, 订, 买, 报价, expense, expenses, invoice, renew, book, pay, buy]

# Work of these kinds that takes at least `deep_minutes` is deep work, which may use focus time.
deep_categories: [coding, writing, research]
deep_minutes: 60

# How alike two titles are, from 0 to 100, before the newer is pointed out as a likely duplicate.
duplicate_likeness: 85

# This many deferrals in a row prompt "do, shrink or drop?".
deferrals_before_asking: 3

# What is assumed to be left of a task that has used up its estimate and is not finished.
overrun_minutes: 30

# The length of an appointment that names no end.
event_minutes: 60

# Tasks are set for a day only this far ahead. A milestone that comes this near is up for detailing.
detail_days: 14

# After this many working days away, one catch-up stands in for the single questions.
away_days: 3

reminders:
  # The hour of a reminder that names only a day. Promises and milestones come up then too.
  default_hour: 9
  # A deadline with a clock time is announced this long before, but never in sleep hours.
  before_deadline_minutes: 60
  snooze_minutes: 10
  # A "must not miss" reminder comes again this often until it is acknowledged.
  insist_minutes: 10
  # A reminder that is later than this says so.
  late_minutes: 5

follow_ups:
  # An answer that is expected on a day is asked about at this hour of that day.
  ask_hour: 17
  # The working days to wait for an answer that has no date, and again after asking.
  wait_days: 3

mail:
  # How often a mailbox is polled, and how many polls in a row may fail to connect before the
  # owner hears of it. A refused login or certificate is told at once.
  poll_minutes: 2
  failures_before_report: 3
  # How long mail waits for the model, and how many mails one call takes. A VIP's mail, or a
  # sign of harm, does not wait.
  batch_minutes: 90
  batch_size: 25
  # Mail text is deleted from this machine after so many days.
  keep_text_days: 30

  # Signs and words are written as in email-risk.yaml. "Urgent" is in no list, on purpose.
  signs:
    # Real harm within hours: P1, and P0 from a known sender with a trusted DMARC pass.
    harm: [emergency, system + outage - resolved, paging + automatic - resolved, trip + called_off + soon]
    # Today's business: P1, and never noise.
    today: [trip + called_off, trip + changed, lapse, intrusion, request + tight]
    # Not settled as noise, though it may come from a machine.
    matters: [trouble, outage, called_off, own_affairs, newsletter + tomorrow, shut + soon,
      newsletter + soon - offer, plea + soon, plea + tomorrow, plea + shut]
    # At the head of a short bulk mail: noise. Further down it may be an offer after an alert.
    marketing: [offer, newsletter]
    opt_out: [opt_out]
    ad_label: [ad_label]
    # With something shaped like a code: noise, and not kept. A person may mean another kind of code.
    code: [code, code_hint + automatic - trouble - own_affairs]
  words:
    emergency: >-
      data breach, ransomware, been hacked, been breached, been compromised, data loss, sev1, sev 1,
      sev0, p0 incident, emergency room, taken to hospital, in the hospital, ambulance, gas leak,
      on fire, flooding, cannot check out, cannot pay, 数据泄露, 数据丢失, 勒索病毒, 被入侵, 被黑,
      p0故障, p0事故, 重大事故, 急诊, 送医, 抢救, 救护车, 车祸, 起火, 着火, 燃气泄漏, 漏水, 无法下单, 无法支付
    system: >-
      production, prod, site, website, server*, database, db, api, service*, checkout, cluster,
      platform, gateway, customers, users, 生产, 线上, 服务, 数据库, 网站, 官网, 系统, 接口, 集群, 机房,
      平台, 客户, 用户
    outage: >-
      is down, are down, went down, been down, outage, unreachable, not responding, crashed,
      crashing, 5xx, 500 errors, 502, 503, all failing, cannot log in, can t log in, 宕机, 挂了, 崩溃,
      瘫痪, 不可用, 无法访问, 打不开, 无法登录, 中断, 故障, 大面积
    paging: triggered, firing, critical, alarm, incident, 告警, 报警
    resolved: >-
      resolved, postmortem, post mortem, recovered, scheduled maintenance, drill, last week, webinar,
      已恢复, 已解决, 复盘, 演练, 计划维护, 上周
    trip: flight*, train, departure, your booking, your reservation, 航班, 列车, 车次, 登机, 您的行程, 您的预订
    called_off: >-
      cancelled, canceled, cancellation notice, called off, 已取消, 被取消, 取消通知, 航班取消, 因故取消,
      原因取消, 停运
    changed: delayed, rescheduled, gate change, schedule change, rebooked, 延误, 变更, 改期, 晚点, 调整为
    soon: today, tonight, this morning, this afternoon, this evening, 今天, 今日, 今晚
    plea: please, you must, you need to, 请, 务必, 须
    tomorrow: >-
      tomorrow, 明天, 明日, 明早
    shut: >-
      closed, is off, are off, postponed, moved to, 暂停, 关闭, 推迟, 改到
    lapse: >-
      payment failed, payment was declined, card was declined, past due, will be suspended,
      been suspended, will be disconnected, will be deleted, certificate expires, domain expires,
      扣款失败, 支付失败, 已逾期, 欠费, 停机, 将被释放, 将被删除, 将被冻结, 已被冻结, 证书即将过期, 域名即将到期
    intrusion: >-
      new sign in, unusual sign in, suspicious sign in, suspicious activity, unusual activity,
      password was changed, unauthorized, unauthorised, 异常登录, 异地登录, 密码已修改, 异常交易, 可疑交易
    request: >-
      can you, could you, please send, please confirm, please review, please approve, please reply,
      need your, need you to, 请确认, 请回复, 请审批, 请审核, 请提交, 麻烦, 需要你, 需要您, 给我, 发我
    tight: >-
      by eod, end of day, by noon, by tonight, pm today, due today, by today, before today s,
      下班前, 今天之内, 今天内, 今日内, 中午前, 今晚前, 今天截止
    trouble: >-
      failed, failure, failing, declined, overdue, suspended, security alert, vulnerability,
      recall, action required, your appointment, your interview, assigned to you, mentioned you,
      requested your review, your domain, your certificate, your visa, your passport, test results,
      quota, school closed, pick up, evacuat*, shut off, closed today, power cut, interruption,
      disruption, will stop, will lose, will no longer, almost full, running out, will be returned,
      will be closed, 失败, 异常, 逾期, 冻结, 漏洞, 召回, 待审批, 待处理, 您的预约, 就诊, 签证,
      停电, 停水, 停课, 检查结果, 即将到期, 事故, 将退回, 将停, 将无法, 将关闭, 将失效, 否则
    own_affairs: >-
      your invoice, your contract, your agreement, your lease, your loan, your policy, your claim,
      your case, your flight, your booking, your reservation, your account has, your account will,
      your subscription will, your payment, your salary, your child, your prescription,
      your signature, you sign, please sign, you owe, amount due, is due, please confirm,
      reply to confirm, please approve, to accept, we will charge, will be charged, auto renew*,
      您的合同, 您的账单, 您的账户, 您的保单, 您的航班, 您购买的, 您预订的, 贵司, 贵公司, 请确认,
      请签, 请审批, 应付, 应还, 自动续费, 自动扣
    offer: >-
      percent off, sale, discount*, coupon*, promo*, deal, deals, free shipping, free trial, shop now,
      buy now, order now, limited time, special offer, exclusive offer, last chance, register now,
      early bird, new arrivals, webinar, upgrade now, save up to, black friday, 优惠, 促销, 折扣, 特惠,
      特价, 秒杀, 大促, 满减, 立减, 包邮, 领券, 红包, 限时, 抢购, 新品, 福利, 立即报名, 免费领, 免费试用, 低至
    newsletter: >-
      newsletter, digest, weekly, roundup, this week in, in this issue, view in browser,
      view this email in, read more, top stories, recommended for you, people you may know,
      what s new, new features, 周刊, 月刊, 早报, 本期, 精选, 资讯, 订阅, 为你推荐, 阅读全文
    opt_out: unsubscribe, opt out, email preferences, 退订, 取消订阅, 不再接收
    ad_label: advertisement, 广告邮件, 商业邮件
    code: >-
      verification code, security code, login code, sign in code, confirmation code, access code,
      authentication code, one time code, one time password, one time passcode, single use code,
      passcode, otp, launch code, guard code, reset code, 2fa code, code to sign in, code to log in,
      code to verify, one time pin, 验证码, 驗證碼, 校验码, 动态码, 动态密码, 确认码, 安全代码, 登录码
    code_hint: >-
      your code, this code, following code, verify your email, confirm your email, magic link,
      sign in link, login link, link to sign in, link to log in, 登录链接, 验证链接, 验证您的邮箱, 验证你的邮箱
