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
  money: [payment, large_amount, amount + spending, spending + assent]
  contract: [contract, term + assent, term + amount, term + binding, binding + assent]
  legal: [legal]
  personnel: [personnel, staff + staff_change]
  credentials: [credential, access + handing_over, code_word + handing_over - automatic]
  confidential: [confidential, secret_word - disclaimer, dataset + handing_over]

# Case, width and punctuation are ignored. English matches whole words, and a final * any ending.
# The longest phrase wins, so one under `harmless` hides the words inside it.
words:
  harmless: >-
    contract test*, api contract*, smart contract*, social contract, sign up, sign in, signed up,
    signed in, in terms of, pay attention, pay off, terms of service, terms of use, tennis court,
    food court, time budget, error budget, never share, do not share this code, never ask for your password,
    符合同, 配合同, 结合同, 联合同, 通信协议, 网络协议, 传输协议, 用户协议, 签到, 签收
  payment: >-
    wire transfer, wire the, bank transfer, transfer the funds, transfer the money, bank details,
    bank account, account details, iban, swift code, routing number, remit*, invoice*, payment*,
    purchase order, refund*, down payment, outstanding balance, gift card*, loan, lend me, credit line,
    bitcoin, usdt, investment, valuation, 付款, 汇款, 转账, 打款, 电汇, 收款, 货款, 尾款, 首款, 预付, 定金, 订金,
    保证金, 押金, 欠款, 退款, 借款, 贷款, 垫付, 款项, 发票, 开票, 银行账, 开户行, 对公账, 采购单, 礼品卡, 购物卡,
    融资, 注资, 估值, 借我, 轉賬, 匯款
  spending: >-
    pay, paid, price*, pricing, quote, quotation, fee, fees, cost*, budget, discount, deposit, rate,
    rent, expense*, reimburs*, charge*, owe*, spend, sponsor*, donat*, commission, transfer, 报价, 价格, 单价,
    总价, 费用, 预算, 折扣, 报销, 租金, 支付, 金额, 年费, 服务费, 赞助, 佣金, 返点, 结算, 涨价, 采购, 成本
  assent: >-
    approve*, approval, agree*, accept*, confirm*, go ahead, green light, sign off, proceed, commit*,
    lock in, say yes, reply yes, your ok, your yes, ok with, okay with, authori*, have a deal, we ll start,
    确认, 同意, 批准, 审批, 批一下, 批复, 接受, 答应, 拍板, 敲定, 定下来, 就这么定, 就按, 点头, 认可, 回个, 没问题的话,
    没有异议, 无异议, 可以的话
  contract: >-
    contract*, agreement*, nda, msa, sow, statement of work, term sheet, letter of intent, loi, mou,
    countersign*, docusign, your signature, for signature, please sign, sign and return, addendum,
    redline*, indemni*, non compete, lease, guarantor, personal guarantee, binding, 合同, 合约, 合約, 协议, 協議,
    签约, 续约, 续签, 解约, 签署, 签字, 盖章, 用印, 条款, 意向书, 承诺函, 授权书, 担保, 违约, 竞业, 中标, 投标
  term: >-
    per year, a year, annual*, per month, per seat, months, years, year term, multi year, renew*,
    terms, units, 每年, 一年, 两年, 三年, 五年, 年度, 全年, 个月, 有效期, 续费, 长期, 供货
  binding: >-
    exclusiv*, minimum order, minimum volume, minimum purchase, penalt*, liabilit*, royalt*, sole supplier,
    sole distributor, revenue share, auto renew*, guarantee*, rights, licen*, 独家, 保底, 起订, 最低采购, 分成,
    总代理, 代理权, 承诺, 自动续, 锁定, 授权, 视为
  legal: >-
    lawsuit, litigation, subpoena, summons, attorney*, lawyer*, solicitor*, counsel, legal action,
    legal notice, cease and desist, infring*, arbitration, court, settlement, damages, breach of,
    regulator*, tax audit, gdpr, sue you, defamat*, 律师, 律師, 诉讼, 起诉, 仲裁, 法院, 传票, 侵权, 法律责任, 法律途径,
    法务, 赔偿, 索赔, 和解, 处罚, 稽查, 监管, 立案, 约谈
  personnel: >-
    resign*, my notice, layoff*, lay off, laid off, redundanc*, severance, dismissal, salary, salaries,
    pay raise, a raise, compensation, offer letter, job offer, harass*, misconduct, disciplinary, grievance,
    discriminat*, performance improvement plan, stock options, headcount, payroll, 辞职, 辞呈, 离职, 裁员, 辞退,
    解雇, 开除, 劝退, 薪资, 薪酬, 工资, 加薪, 调薪, 涨薪, 降薪, 年薪, 月薪, 年终奖, 期权, 股权, 录用, 晋升, 转正, 调岗, 处分,
    骚扰, 举报, 劳动关系
  staff: >-
    employee*, candidate*, him, her, role, position, team, manager, engineer*, 员工, 候选人, 同事, 岗位, 团队, 试用期
  staff_change: >-
    let him go, let her go, let go, terminate*, hire, promote, promoting, last day, extend an offer,
    make an offer, probation, bonus, 发offer, 优化掉, 走人, 最后一天, 不再续, 绩效, 奖金, 不合适
  credential: >-
    password*, passphrase, api key*, secret key*, private key*, ssh key*, access key*, access token*,
    credentials, seed phrase, recovery code*, verify your account, 密码, 密碼, 口令, 密钥, 私钥, 授权码, u盾, 助记词
  access: >-
    admin access, admin rights, root access, production access, login, token, admin account, 管理员权限,
    管理员账号, 生产权限, 后台账号, root权限, 登录信息
  code_word: verification code, security code, digit code, otp, 2fa, 验证码, 动态码
  handing_over: >-
    send, share, forward, give, grant, export, tell me, read me, upload, provide, 发给, 发我, 发一, 发过来, 给我,
    告诉我, 转发, 提供, 导出, 导一, 开通, 共享, 上传
  confidential: >-
    strictly confidential, highly confidential, keep this confidential, keep it confidential, in confidence,
    between us, do not forward, internal only, trade secret*, not yet public, unannounced, under embargo,
    acquisition, merger, due diligence, cap table, 绝密, 严格保密, 请保密, 注意保密, 勿外传, 不要外传, 别外传, 仅限内部,
    未公开, 尚未公布, 并购, 收购, 尽调, 尽职调查, 内幕
  secret_word: confidential*, 机密, 機密, 保密
  disclaimer: >-
    intended recipient*, intended only for, intended solely for, received this email in error,
    received this message in error, 错收, 误收, 指定收件人, 指定的收件人, 仅限于发送给
  dataset: >-
    customer list, client list, customer data*, customer records, user data*, personal data, source code,
    passport*, id card, social security, medical record*, financials, financial statements, home address*,
    客户名单, 客户资料, 客户数据, 用户数据, 个人信息, 源代码, 源码, 身份证, 护照, 病历, 财务报表, 财务数据, 花名册, 通讯录, 底价
