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

# `a + b - c` means: a word from list a, one from list b, and none from list c, anywhere in the
# subject, body or attachment names. `amount`, `large_amount` and `automatic` (sent by a machine)
# need no list.
signs:
  money:
    [payment, large_amount, amount + spending, amount + assent, amount + asking, spending + assent,
    spending + asking]
  contract:
    [contract, term + assent, term + amount, term + binding, term + spending, binding + assent,
    binding + asking, counterparty + assent, counterparty + term, counterparty + spending,
    counterparty + bargain, bargain + assent, bargain + asking]
  legal: [legal]
  personnel: [personnel, staff + staff_change, staff + amount, staff + spending + assent]
  credentials: [credential, access + handing_over, access + asking, code_word + handing_over - automatic]
  confidential: [confidential, secret_word - disclaimer, dataset + handing_over]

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
    用户协议, 签到, 签收, 支付接口, 支付页面, 学习成本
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
