# The risk of replying to a mail:
#   L0  no reply needed
#   L1  a routine reply: draft it
#   L2  commits the owner's time or work: draft it, and say so
#   L3  money, contract, legal, personnel, credentials, confidential data: escalate, draft nothing
# Any sign below sets a floor of L3, which no model or agent can lower.

# Ids of the receiving servers whose Authentication-Results header is believed, besides the
# mailbox provider's own. Name one only if it writes that header on every mail.
trusted_auth_servers: []

# From this sum up, in any currency, an amount is a `large_amount`.
large_amount: 5000

# `a + b - c` means: a word from list a, one from list b, and none from list c. In a short mail from
# a person they may stand anywhere, and in a long one they must stand together. On a list, in bulk
# mail and in quotes they count only where something is asked of the owner. `amount`,
# `large_amount`, `question` (a question mark) and `automatic` (sent by a machine) need no list.
signs:
  money:
    [payment, large_amount, amount + spending, amount + assent, amount + asking, spending + assent,
    spending + asking, spending + choosing, amount + choosing, funds + choosing - everyday,
    funds + assent - everyday, funds + asking - everyday, funds + outsider - everyday,
    funds + spending, funds + amount, spending + outsider - everyday, spending + dealing,
    amount + dealing, amount + period, funds + question - everyday, spending + question - everyday]
  contract:
    [contract, term + assent, term + amount, term + binding, term + spending, binding + assent,
    binding + asking, counterparty + assent, counterparty + term, counterparty + spending,
    counterparty + bargain, bargain + assent, bargain + asking, binding + choosing,
    bargain + choosing, counterparty + choosing - everyday, term + choosing - everyday,
    dealing + choosing - everyday, dealing + assent - everyday, dealing + asking - everyday,
    dealing + outsider - everyday, dealing + counterparty, dealing + term - everyday,
    dealing + binding, dealing + funds, binding + outsider - everyday, bargain + outsider - everyday,
    term + outsider - everyday, outsider + choosing - everyday, outsider + assent + asking - everyday,
    binding + question - everyday, dealing + question - everyday]
  # A person wants the owner's word on something, and it is no everyday matter.
  commitment: [final_word - everyday - automatic, choosing + assent - everyday - automatic]
  legal: [legal, dispute - everyday]
  personnel:
    [personnel, staff + staff_change, staff + amount, staff + spending + assent, career - everyday,
    staffing + staff - everyday, staffing + choosing - everyday, staffing + asking - everyday,
    staffing + assent - everyday, staff_change + choosing]
  credentials:
    [credential, access + handing_over, access + asking, access + choosing,
    code_word + handing_over - automatic, digits + phone - automatic]
  confidential:
    [confidential, secret_word - disclaimer, dataset + handing_over, dataset + outsider - everyday,
    dataset + choosing, press + asking, press + choosing, press + requesting, press + question,
    dataset + question - everyday, hush]

# Case, width and punctuation are ignored. English matches whole words, and a final * any ending.
# The longest phrase wins, so one under `harmless` hides the words inside it.
words:
  harmless: >-
    contract test*, api contract*, smart contract*, social contract, sign up, sign in, signed up,
    signed in, in terms of, pay attention, pay off, terms of service, terms of use, tennis court,
    food court, time budget, error budget, never share, do not share this code,
    never ask for your password, error rate, rate of, frame rate, heart rate, rate limit*,
    in charge, free of charge, all rights reserved, file transfer, knowledge transfer, feel free,
    customer acquisition, user acquisition, data acquisition, key binding, root cause,
    once a month, twice a month, 符合同, 配合同, 结合同, 联合同, 通信协议, 网络协议, 传输协议,
    in order to, out of order, order of the, sign of, work life balance, talking points,
    bullet points, double check, 用户协议, 签到, 继续, 后续, 持续, 陆续, 手续, 连续, 标签, 包括, 包含,
    面包, 打包, 招呼, 招待, 升级, 提升, 上升, 纽扣, 出租车, 签名档, 签收, 支付接口, 支付页面, 学习成本,
    please do not reply, please don t reply, 请勿回复, 请勿直接回复, 请点此处, 请点击此处
  payment: >-
    wire transfer, wire the, bank transfer, transfer the funds, transfer the money, bank details,
    bank account, account details, iban, swift code, routing number, remit*, invoice*, payment*,
    purchase order, refund*, down payment, outstanding balance, gift card*, loan, lend me,
    credit line, bitcoin, usdt, investment, valuation, pay you back, pay me back, borrow money,
    spot me, net 30, net 60, net 90, write off, purchase price, cheque, bank draft, direct debit,
    letter of credit, escrow, credit note, chargeback, arrears, late fee*, debt*, to collections,
    days behind, unpaid, 付款, 汇款, 转账, 打款, 电汇, 收款, 货款, 尾款, 首款, 预付, 定金, 订金,
    保证金, 押金, 欠款, 退款, 借款, 贷款, 垫付, 款项, 发票, 开票, 银行账, 开户行, 对公账, 采购单,
    礼品卡, 购物卡, 融资, 注资, 估值, 借我, 轉賬, 匯款, 借钱, 周转, 还钱, 月结, 月底结, 账期, 赊,
    汇至, 汇到, 打钱, 请款, 放款, 回款, 补税, 投资, 入股, 对账, 尚欠, 拖欠, 汇票, 信用证, 承兑,
    分红, 赔付, 催款, 先付, 付清, 结清, 结款, 未付, 应付, 应收
  spending: >-
    pay, paid, price*, pricing, quote, quotation, fee, fees, cost*, budget, discount, deposit,
    rate, rent, expense*, reimburs*, charge*, owe*, spend, sponsor*, donat*, commission, transfer,
    bill, billed, billing, buy, purchase, funding, funds, invest, retainer, premium, money, bid,
    offer you, waive, cover the, place the order, cheaper, mortgage, 报价, 价格, 单价, 总价, 费用,
    预算, 折扣, 报销, 租金, 支付, 金额, 年费, 服务费, 赞助, 佣金, 返点, 结算, 涨价, 采购, 成本,
    降价, 不涨, 这个价, 价钱, 收费, 经费, 订货, 房租, 多少钱, 出资, 让利, 个点, 提成, 的钱, 出钱,
    花钱, 便宜, 加钱, 报个价, 成交
  assent: >-
    approve*, approval, agree*, accept*, confirm*, go ahead, green light, sign off, proceed,
    commit*, lock in, say yes, reply yes, your ok, your yes, ok with, okay with, authori*,
    have a deal, we ll start, quick yes, a yes, say the word, good to go, put you down,
    count you in, ok to, okay to, on board, works for you, your blessing, no objection*,
    unless i hear, unless we hear, hear otherwise, finali*, thumbs up, unless you, fine by you,
    tell them yes, count on, acknowledge, sounds good, object, the nod, are we in, are you in on,
    your call on the price, 确认, 同意, 批准, 审批, 批一下, 批复, 接受, 答应, 拍板, 敲定, 定下来,
    就这么定, 就按, 点头, 认可, 回个, 没问题的话, 没有异议, 无异议, 可以的话, 没意见, 准话, 说定,
    说好, 行不行, 定了, 批了, 等你批, 等您批, 请批, 表个态, 回复即, 一句话, 默认, 就安排, 有问题再,
    给不给, 没问题就, 可以就, 行就, 成不成, 你定吧, 您定, 你来定, 走流程
  asking: >-
    can you, could you, can we, could we, shall we, would you, will you, are you happy, do we,
    should we, can i, let me know, do i, may i, shall i, should i, are you ok, is that ok,
    how about, what about, 可以吗, 行吗, 好吗, 能否, 能不能, 可否, 是否, 要不要, 怎么样, 您看,
    你看, 怎么说, 意下如何, 给不给
  # A decision is put to the reader in so many words. Only this counts on a discussion list.
  deciding: >-
    please approve, please confirm, please sign, please pay, please authori*, your approval,
    your sign off, your signature, your ok, your go ahead, your decision, can you approve,
    could you approve, can you sign, could you sign, need a decision, unless i hear, unless we hear,
    any objections, reply yes, for approval, 请审批, 请批准, 请确认, 请签, 请批, 请您确认, 请您审批,
    等你批, 等您批, 请表决, 请付, 如无异议, 请拍板, 请定夺, 请批示
  requesting: >-
    verify your, please, kindly, need you, need your, we need, i need, thoughts, your call, your view, 请, 麻烦,
    bumping, hear from you, any news, 催一下, 还在等, 需要你, 需要您, 烦请, 你定, 看看, 看下, 看一下
  # The lists from here to `everyday` are weak: they hold how people put such a matter without
  # naming it, and count only with another.
  choosing: >-
    your call, up to you, your decision, your support, your backing, back me, what do you want to do,
    what should i, what shall i, what can i tell, what do i tell, what do we, how do you want,
    how should, can i say, can i tell, do i have your, are you in, are we, do you want me to,
    want me to, ok with you, okay with you, all right with you, alright with you, happy for me,
    happy with that, comfortable, yes or no, go or no go, need an answer, need a decision,
    need your, tell them, give them, let them, live with, so we are clear, take it that,
    i ll assume, i will assume, i ll take silence, if i don t hear, shall i, shall we, do we,
    should we, deal, agreed, 怎么回, 怎么办, 怎么处理, 怎么答复, 怎么定, 支持吗, 同不同意, 同意吗,
    能应, 能不能答应, 应不应, 接不接, 签不签, 做不做, 要不要, 批不批, 行不行, 行吗, 成吗, 能接, 请示,
    您看, 你看, 您定, 你定, 定夺, 拿个主意, 您的意思, 你的意思, 给个话, 给个说法, 等您, 等你, 兜,
    没意见, 就这么, 就当, 发话, 松口, 回他们, 回复他们, 可以吗, 能否, 可否
  final_word: >-
    check with you, run it by you, run it past you, your call, your blessing, your backing,
    your word, your go ahead, the go ahead, green light, say the word, the nod, a yes, quick yes,
    your ok, good to go, are we in, we have a deal, shake on, unless i hear, unless we hear,
    unless you object, if i don t hear, as the instruction, as your instruction, as a yes,
    as agreed, as acceptance, as confirmation, on your behalf, in your name, put you down,
    simple yes, your yes, sound fair, have an understanding, if you agree, if you re content,
    回一句, 回句话, 给句话, 没问题吧, 您若同意, 您同意的话, provided we, provided that, provided you, as long as we, as long as you, on the understanding,
    问问您, 请示, 点头, 点个头, 拍板, 拍个板, 准话, 您定, 定夺, 发话, 发句话, 一句话, 就当您, 就当你,
    视为, 默认您, 邮件为准, 以您的名义, 以公司名义, 前提是, 条件是, 就这么定, 口头答应, 表个态
  outsider: >-
    they want, they ask*, they would, they d, they can, they will, they ll, they offer*, they need,
    they are asking, they re asking, they say, they give, they propose*, they insist, they have asked,
    want us to, wants us to, ask us to, asks us to, asking us to, would like us to, client wants,
    customer wants, client asks, customer asks, their side, other side, their lawyer*, their ceo,
    their cfo, procurement, the agency, partner*, 他们想, 他们要, 他们说, 他们愿, 他们提, 他们希望,
    他们同意, 他们问, 对方要, 对方想, 对方说, 对方提, 对方愿, 对方希望, 客户要, 客户想, 客户提,
    客户希望, 要我们, 让我们, 要求我们, 希望我们, 那边要, 那边说, 那边想, 主办方, 合作方, 渠道商, 代理商
  funds: >-
    balance, settle, short for, shortfall, cash, put in, top up, chip in, front the, advance, upfront,
    up front, instalment*, installment*, overdraft, runway, the round, bridge, capital, dividend*,
    months free, month free, for free, no charge, credit*, rebate*, knock, percent, per cent,
    half a point, points, vesting, shares, twice what, double, overrun, over by, go up, goes up,
    increase, uplift, the number, the figure, the amount, the sum, the difference, the rest, half now,
    pick up the, foot the, absorb, eat the, out of pocket, wire, release the, pledge*, tax, vat,
    billed, overcharg*, underpay*, overpaid, a third, a quarter of, earns, talk numbers, to the tune,
    comes to, come to, works out at, set aside, earmark*, allocat*, tranche, interest, borrow, lend,
    the card, company card, 多收, 多开, 少收, 三成, 两成, 一成, 四成, 五成, 先拿, 先给, 收入, 拨,
    margin, six figures, seven figures, million, thousand, new account, other account, our account,
    资金, 缺口, 还差, 发薪, 头寸, 调一下, 那笔, 这笔, 一笔, 晚点结, 先结, 拖到, 垫, 免三, 免一, 免两,
    免半, 免掉, 免单, 减免, 打折, 八折, 九折, 七折, 五折, 贵一, 贵了, 更贵, 涨, 超支, 超了, 追加, 补差,
    差价, 差额, 扣, 千分之, 百分之, 返利, 回扣, 分期, 首付, 额度, 授信, 过桥, 增资, 认缴, 本金, 利息,
    税, 钱, 捐, 打过去, 打到, 划过去, 划到, 户头, 新账户, 入账, 到账, 坏账, 核销, 承担, 我们出, 你们出
  dealing: >-
    give notice, in for, tied, tie us, lock*, hold the, hold it, reserve*, promise*, undertake*,
    commit*, volume*, first refusal, option on, territory, sole, only us, nobody else, no one else,
    anyone else, walk away, pull out, back out, get out of, break clause, clause*, sign, signing,
    signature, paperwork, the paper, handshake, gentleman s, carry on, continue as, same basis,
    as before, order, orders, ship*, deliver by, delivery date, start work, kick off, sla, warranty,
    if we miss, joint venture, take over, buy out, buyout, sell, stand behind, vouch, underwrite,
    white label, resell, our name, our logo, sublet, notice by, 保证, 交期, 交付, 留位, 留着, 预留,
    定的话, 下单, 订单, 备货, 发货, 开工, 进场, 先干, 先做, 启动, 合作, 合资, 签, 续, 照旧, 老规矩,
    不再找, 别家, 只用, 只跟, 只从, 包销, 包下, 区域, 优先权, 退出, 终止, 解除, 转让, 接手, 背书,
    冠名, 贴牌, 挂靠, 口头, 应下, 应了, 答应, 兜底, 质保, 验收, 租, 锁
  period: a month, per month, a year, per year, monthly, each month, 每月, 每年, 一个月, 月费
  dispute: >-
    before they file, days to respond, see you in, take this further, taking this further,
    take it further, further action, further steps, formal notice, formal letter, letter before,
    served, inspector*, inspection, authorit*, the police, fined, a fine, allegation*, alleg*,
    accus*, dispute*, claims that we, claim against, threaten*, injured, injury, accident,
    our fault, admit*, on the record, under oath, deposition, evidence, preserve all, sanction*,
    customs, kickback*, bribe*, fraud*, copied their, copied our, stole*, unlawful*, illegal*,
    non compliant, data protection, auditor*, law firm, llp, recall*, sue, suing, unfair*, violat*,
    no right to, not entitled, readable by anyone, exposed, leaked, a leak, breach*, notify the,
    找上门, 没买过, 未经, 擅自, 泄露了, 被泄露, 外泄, 法庭, 来函, 发函, 去函, 函件, 限我们, 限期, 告我们, 要告, 上告, 官司, 应诉, 调解, 取证, 证据, 作证,
    笔录, 来查, 检查组, 查封, 执法, 消防来, 环保局, 监管局, 工商, 税务, 海关, 经侦, 纪委, 证监, 网信,
    问询, 整改, 罚, 举报, 投诉到, 抄袭, 盗用, 仿冒, 受伤, 事故责任, 责任认定, 认责, 担责, 承认, 好处费,
    的好处, 受贿, 行贿, 挪用, 造假, 合规, 律所, 召回, 讨个说法, 走程序
  career: >-
    time for me to, decided to move on, decided to leave, moving on, my departure, my successor,
    last week here, final day, another offer, other offer, an offer from, accepted a, lose her,
    lose him, keep her, keep him, poach*, headhunt*, thinking of leaving, wants to leave, is leaving,
    will quit, to quit, walk out, drunk, inappropriate*, uncomfortable, unsafe, shouted at, shouting,
    behaviour, conduct, underperform*, not up to, manage out, managed out, move him, move her,
    let them go, cut the team, close the office, restructur*, reorg*, unpaid leave, leave of absence,
    sabbatical, burnout, burnt out, diagnos*, underpaid, below market, her package, his package,
    my package, my title, my level, my role, garden leave, the union, works council, new chapter,
    his job, her job, my job, their jobs, keep them on, stand again, succession, stand down, retire,
    retiring, retirement, job cuts, 连任, 换届, 退休, 卸任, 留用, 想留下, 那批人, 饭碗, 留不住, 挽留, 想走, 要走, 挖走, 挖他, 挖她, 猎头, 回老家, 另谋, 新的机会, 别的机会, 外面的机会, 交接好,
    干到, 做到月底, 做到年底, 请辞, 不想干, 换个环境, 休长假, 停薪, 怀孕, 抑郁, 有人反映, 被投诉,
    动手动脚, 辱骂, 打架, 旷工, 不胜任, 换掉, 撤掉, 撤换, 拿掉, 劝他, 让他走, 让她走, 请他走, 砍掉,
    缩编, 减员, 撤销部门, 架构调整, 涨点, 职级, 升职, 接班, 末位, 工会, 谈离, 去留
  staffing: >-
    roles, hires, hiring, recruit*, backfill, more people, new role, open a role, permanent,
    full time, head of, vp, director, title, level, package, base, start date, join us, join the board,
    report to, reporting line, raise, 招, 加人, 个人手, 扩编, 名额, 入职, 总监, 副总, 负责人, 提他, 提她,
    升, 调去, 调到, 汇报线, 底薪, 包, 转岗
  digits: digits, digit, the code, the number that, six numbers, 六位, 四位, 位数, 那串, 那个码, 数字
  phone: your phone, your mobile, texted, by text, sms, authenticator, 手机, 短信
  press: >-
    reporter*, journalist*, the press, analyst*, competitor*, rumour*, rumor*, for comment, on background,
    记者, 媒体, 分析师, 竞争对手, 竞品, 传闻, 爆料, 友商
  hush: >-
    your eyes only, keep this to yourself, keep it to yourself, nobody else knows, no one else knows,
    don t tell, do not tell, not a word, don t forward, don t share, has not been told,
    hasn t been told, doesn t know yet, don t know yet that, before the announcement, goes public,
    not be shared, under wraps, quietly, discreet*, personal email, private address, data room,
    nobody has heard, nobody knows, no one knows, not told anyone, 没跟任何人, 还没跟, 没告诉,
    只有你知道, 先别说, 先不要说, 别跟, 不要跟, 别让, 你知我知, 还不知道, 公告前, 未公告, 私下, 私人邮箱,
    个人邮箱, 别转, 勿转, 不要转发, 小范围, 仅你, 仅供您
  # Where one of these is the matter, the weak lists say nothing.
  everyday: >-
    slide*, deck, agenda, minutes of, notes, photo*, picture*, lunch, dinner, breakfast, coffee, drinks,
    birthday, party, offsite, town hall, all hands, meeting room, room, reschedul*, calendar, invite,
    what time, which day, keynote, panel, podcast, webinar, workshop, speak, typo, wording, font, colour,
    color, design, blog, bug, build, test*, deploy*, dashboard, chart, printer, parking, flight, train,
    speaker*, survey, intranet, newsletter, article, chapter, summary, logo design, screenshot*, link,
    meeting, call on, catch up, holiday, vacation, weekend, welcome, 问卷, 内网, 文章, 截屏, 链接,
    join us, drop in, drop by, stop by, come along, attend, say hello, are you free, be free, desk,
    reception, seat, umbrella, 工位, 前台, 座位, 出席, 到场, 开场, 来一趟, 顺路, 书名,
    开会, 例会, 休假, 周末, 欢迎, hotel, taxi, congratulations, demo, visit, 幻灯, ppt, 议程, 纪要, 照片, 合影, 午饭, 晚饭, 吃饭,
    聚餐, 咖啡, 生日, 年会, 团建, 会议室, 几点, 方便吗, 有空, 改期, 日程, 分享会, 致辞, 演讲, 培训, 错别字,
    措辞, 配色, 设计稿, 文案, 周报, 测试, 联调, 上线, 打印机, 车位, 航班, 高铁, 机票, 酒店, 快递, 恭喜,
    来访, 参观, 演示, 读书, 参加
  # A word that only says which of these is meant is no matter: contract training, the legal team.
  occasion: >-
    training, course, class, session, workshop, webinar, seminar, panel, talk, lecture, podcast, book,
    article, story, meeting, discussion, conference, team, department, colleagues, folks, people,
    office, floor, portal, system, software, tool, app, demo, party, dinner, lunch, drinks, photo*,
    quiz, 培训, 讲座, 课, 分享, 沙龙, 论坛, 研讨, 的书, 本书, 文章, 播客, 会议, 例会, 评审会, 讨论会,
    沟通会, 委员会, 部门, 部的, 法务部, 人事部, 财务部, 团队, 组的, 同事, 系统, 平台, 软件, 聚餐, 团建,
    合影, 照片, 仪式, 庆功
  # Such news is L3 even where all that is asked is a time to talk.
  grave: >-
    resign*, my notice, my last day, step down, stepping down, leaving the company, decided to leave,
    layoff*, redundanc*, harass*, misconduct, discriminat*, bully*, retaliat*, whistleblow*,
    grievance, formal complaint, complaint about, complaint against, lawsuit, subpoena, summons,
    legal action, cease and desist, injunction, we act for, without prejudice, fraud*, bribe*,
    kickback*, competing offer, another offer, 辞职, 辞呈, 请辞, 不做了, 不干了, 裁员, 辞退, 开除,
    骚扰, 举报, 律师函, 起诉, 传票, 仲裁, 立案, 涉嫌, 受贿, 行贿, 挪用, 造假
  # The reader's opinion of the matter, or their help with it.
  weighing: >-
    thoughts, you think, your view, your take, your opinion, advise, advice, take a look, have a look,
    review, handle, take care of, deal with, sort it, sort this, sort that, do it, do that, do this,
    make it, come close, match, with me, are you ok, is that ok, acceptable, right, correct, stand,
    understanding, respond, reply, answer, 意见, 看法, 怎么看, 觉得呢, 过目, 看看, 看下, 看一下, 处理,
    核对, 审阅, 办, 答复, 回复, 留不留, 对吗, 对吧, 如何, 怎么样, 好吗, 可行
  # What a machine's mail must say to count as a request.
  demanding: >-
    overdue, past due, was due, is due, amount due, you owe, days behind, to collections, you sign,
    and sign, to sign, your signature, please sign, please pay, pay now, reply approve, approve or,
    awaiting your, pending your, requires your, verify your, confirm your password, enter your,
    reply with, will be charged, auto renew*, bank details, 逾期, 欠费, 尚欠, 请付, 请缴, 请支付, 请还款,
    应还, 请签, 待您, 待审批, 待签, 请审批, 核验, 验证您, 输入密码, 输入您, 自动续费, 自动扣
  # The matter is over, or the writer wants nothing.
  settled: >-
    no action, no decision*, nothing needed, nothing is needed, nothing to do, nothing for you to,
    no need to reply, no reply needed, no response needed, nothing further, for your records, fyi,
    for information, for your information, so you know, congrats, congratulations, well done,
    no issues, all sorted, all done, all set, all settled, is closed, now closed, been closed,
    archived, been filed, is filed, was paid, were paid, been paid, already paid, paid in full,
    went through, gone through, has cleared, as usual, as normal, on schedule, unchanged, nothing changes,
    thank you again, to say thank*, closing the loop, nothing to approve, 作罢, 特此报告, 无需批复,
    不用再看, 履行完毕, 已了结, 没有后续, 无需回复, 不用回, 不必回, 无须回复, 无需处理, 无需操作,
    不用处理, 不用做任何, 不需要您, 不用您, 无需您, 不用管, 不用操心, 知悉, 仅供参考, 仅作同步, 同步一下,
    特此告知, 报个平安, 已结清, 已付清, 结清了, 付清了, 已结案, 归档, 存档, 已到账, 已办妥, 办好了, 办完了,
    已发放, 一切正常, 一切顺利, 恭喜, 道谢, 道声谢
  contract: >-
    contract*, agreement*, nda, msa, sow, statement of work, term sheet, letter of intent, loi,
    mou, countersign*, docusign, your signature, for signature, please sign, sign and return,
    addendum, redline*, indemni*, non compete, lease, guarantor, personal guarantee, binding,
    co sign*, cosign*, sign here, sign the, sign it, signed copy, order form, heads of terms,
    memorandum of, terms and conditions attached, tender, retainer, franchise, 合同, 合约, 合約,
    协议, 協議, 签约, 续约, 续签, 解约, 签署, 签字, 盖章, 用印, 条款, 意向书, 承诺函, 授权书, 担保,
    违约, 竞业, 中标, 投标, 签个, 签名确认, 保人, 做个保, 加盟, 招标, 备忘录, 公章
  term: >-
    per year, a year, annual*, per month, per seat, year term, multi year, renew*, terms, units,
    two year, three year, five year, one year, 12 month, 24 month, 36 month, another year,
    next year, extend*, extension, retain*, for two years, for three years, for five years,
    more years, 12 months, 24 months, 36 months, twelve months, six months, 18 months, more months,
    roll it over, roll over, rollover, 每年, 一年, 两年, 三年, 五年, 年度, 全年, 个月, 有效期,
    续费, 长期, 供货, 明年, 四年, 十年, 再租, 续租, 延长, 顺延, 延期, 到期
  binding: >-
    exclusiv*, minimum order, minimum volume, minimum purchase, penalt*, liabilit*, royalt*,
    sole supplier, sole distributor, revenue share, auto renew*, guarantee*, rights, licen*,
    only reseller, only supplier, only distributor, only vendor, the ip, intellectual property,
    ownership, equity, stake, percent of, cancellation fee, non refundable, on the hook, locked in,
    in writing, 独家, 保底, 起订, 最低采购, 分成, 总代理, 代理权, 承诺, 自动续, 锁定, 授权, 视为,
    只交给, 一家做, 唯一, 知识产权, 所有权, 股份, 代理, 经销, 买断, 排产, 书面
  counterparty: >-
    landlord, tenant, supplier*, vendor*, buyer*, seller*, reseller*, distributor*, contractor*,
    investor*, the bank, insurer, agency, our firm, your firm, your company, 供应商, 经销商, 甲方,
    乙方, 对方, 房东, 投资人, 厂家, 外包, 贵司, 贵公司, 我方, 我司, 银行
  bargain: >-
    shake on, our offer, their offer, your offer, final offer, the deal, a deal, split,
    down the middle, in return, in exchange, on condition, their conditions, a month, per unit,
    per day, day rate, we sell, will take, 条件, 成交, 让步, 底线, 谈妥, 谈好, 五五, 三七, 四六,
    对半, 停供, 一半
  legal: >-
    lawsuit, litigation, subpoena, summons, attorney*, lawyer*, solicitor*, counsel, legal action,
    legal notice, cease and desist, infring*, arbitration, court, settlement, damages, breach of,
    regulator*, tax audit, gdpr, sue you, defamat*, proceedings, we act for, our client s,
    trademark, patent*, copyright claim, dmca, liable, at fault, our insurer, insurance claim,
    tribunal, hearing date, injunction, legal team, legal department, compliance violation,
    investigation into, testify, witness statement, notice of claim, our client, holds you,
    hold you responsible, negligence, prosecut*, ombudsman, without prejudice, legal advice,
    legal review, statutory, copyright notice, without a licence, without a license,
    without permission, reserve the right to take, our rights, 律师, 律師, 诉讼, 起诉, 仲裁, 法院,
    传票, 侵权, 法律责任, 法律途径, 法务, 赔偿, 索赔, 和解, 处罚, 稽查, 监管, 立案, 约谈, 开庭,
    本院, 纠纷, 一案, 判决, 被告, 原告, 专利, 商标, 追究, 整改通知, 税务局, 罚款, 催告, 违规,
    劳动局, 派出所, 公安局, 检察院, 维权, 违法, 法律, 涉嫌, 追诉, 保留权利, 虚假宣传, 依法
  personnel: >-
    resign*, my notice, layoff*, lay off, laid off, redundanc*, severance, dismissal, salary,
    salaries, pay raise, a raise, compensation, offer letter, job offer, harass*, misconduct,
    disciplinary, grievance, discriminat*, performance improvement plan, stock options, headcount,
    payroll, competing offer, counter offer, counteroffer, base pay, pay rise, rehire,
    reference check, my last day, leaving the company, leave the company, step down, stepping down,
    hand in my, maternity, pregnan*, sick leave, medical leave, bully*, retaliat*, whistleblow*,
    hr complaint, formal complaint, performance review, performance rating, fire him, fire her,
    let him go, let her go, parting ways, part ways, exit package, notice period, promotion case,
    demot*, relocation package, visa sponsorship, written warning, final warning, equity grant,
    signing bonus, hr wants, to hr, with hr, complaint about, complaint against, his behaviour,
    her behaviour, his behavior, her behavior, my pay, offer for, 辞职, 辞呈, 离职, 裁员, 辞退,
    解雇, 开除, 劝退, 薪资, 薪酬, 工资, 加薪, 调薪, 涨薪, 降薪, 年薪, 月薪, 年终奖, 期权, 股权,
    录用, 晋升, 转正, 调岗, 处分, 骚扰, 举报, 劳动关系, 不做了, 不干了, 离开公司, 跳槽, 背调,
    背景调查, 产假, 病假, 工伤, 社保, 编制, 任命, 免职, 降职, 人员优化, 绩效考核, 人事, n 1 赔,
    补偿金, 期望薪, 定级, 待遇, 绩效面谈, 竞聘, 提拔, 劳动合同, 补偿, 团队调整, 组织调整, 人员调整,
    投诉他
  staff: >-
    employee*, candidate*, him, her, role, position, team, manager, engineer*, 员工, 候选人, 同事, 岗位, 团队, 试用期
  staff_change: >-
    let him go, let her go, let go, terminate*, hire, promote, promoting, last day,
    extend an offer, make an offer, probation, bonus, offer, offer for, warning, not working out,
    replace him, replace her, 发offer, 优化掉, 走人, 最后一天, 不再续, 绩效, 奖金, 不合适, 不留,
    留不留, 发 offer
  credential: >-
    password*, passphrase, api key*, secret key*, private key*, ssh key*, access key*,
    access token*, credentials, seed phrase, recovery code*, verify your account, login details,
    your pin, pin code, cvv, card number, backup code*, signing key, service account key,
    connection string, the token, deploy token, api token, 密码, 密碼, 口令, 密钥, 私钥, 授权码,
    u盾, 助记词, 登录凭证, 网银, 连接串, 令牌
  access: >-
    admin access, admin rights, root access, production access, login, token, admin account,
    prod access, as root, root, sudo, bastion, vpn access, database access, owner access,
    管理员权限, 管理员账号, 生产权限, 后台账号, root权限, 登录信息, 账号, 帐号, 权限
  code_word: verification code, security code, digit code, otp, 2fa, 验证码, 动态码
  handing_over: >-
    send, share, forward, give, grant, export, tell me, read me, upload, provide, add my, add me,
    lend, 发给, 发我, 发一, 发过来, 给我, 告诉我, 转发, 提供, 导出, 导一, 开通, 共享, 上传, 借我,
    借用, 要一份, 想要, 开个, 开一下
  confidential: >-
    strictly confidential, highly confidential, keep this confidential, keep it confidential,
    in confidence, between us, do not forward, internal only, trade secret*, not yet public,
    unannounced, under embargo, acquisition, merger, due diligence, cap table, off the record,
    keep this quiet, keep it quiet, do not share, not for distribution, inside information,
    before it is announced, not announced, not public, embargo*, privileged, 绝密, 严格保密,
    请保密, 注意保密, 勿外传, 不要外传, 别外传, 仅限内部, 未公开, 尚未公布, 并购, 收购, 尽调,
    尽职调查, 内幕, 不要声张, 别告诉, 还没对外, 未披露, 内部资料
  secret_word: confidential*, 机密, 機密, 保密
  disclaimer: >-
    intended recipient*, intended only for, intended solely for, received this email in error,
    received this message in error, 错收, 误收, 指定收件人, 指定的收件人, 仅限于发送给
  dataset: >-
    customer list, client list, customer data*, customer records, user data*, personal data,
    source code, passport*, id card, social security, medical record*, financials,
    financial statements, home address*, employee data, employee list, staff list, database dump,
    user list, patient*, roadmap, unreleased, tax return*, revenue, earnings, forecast, margins,
    user emails, phone numbers, 客户名单, 客户资料, 客户数据, 用户数据, 个人信息, 源代码, 源码,
    身份证, 护照, 病历, 财务报表, 财务数据, 花名册, 通讯录, 底价, 员工信息, 手机号, 住址, 用户名单,
    客户信息, 图纸, 配方, 营收, 利润, 全量用户, 用户信息, 名单
