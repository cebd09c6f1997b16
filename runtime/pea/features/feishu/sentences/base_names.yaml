# What things are called in Base. A Base keeps the language that it was made in.
base:
  name: {zh: 个人助理, en: Personal assistant}
  private: {zh: 【私密】, en: "[private]"}
tables:
  goals: {zh: 目标, en: Goals}
  projects: {zh: 项目, en: Projects}
  milestones: {zh: 里程碑, en: Milestones}
  tasks: {zh: 任务, en: Tasks}
  schedule_blocks: {zh: 日程, en: Schedule}
  execution_records: {zh: 执行记录, en: Work done}
  reviews: {zh: 复盘, en: Reviews}
  assistant_actions: {zh: 操作记录, en: Audit}
views:
  all: {zh: 全部, en: All}
  today: {zh: 今天, en: Today}
  board: {zh: 看板, en: Board}
  waiting: {zh: 等待中, en: Waiting}
columns:
  id: {zh: 编号, en: ID}
  created_at: {zh: 创建时间, en: Created}
  updated_at: {zh: 更新时间, en: Updated}
  details: {zh: 恢复用数据, en: Restore data}
  title: {zh: 标题, en: Title}
  status: {zh: 状态, en: Status}
  due: {zh: 截止, en: Due}
  outcome: {zh: 结果, en: Outcome}
  goal_id: {zh: 目标, en: Goal}
  risk: {zh: 风险, en: Risk}
  project_id: {zh: 项目, en: Project}
  direction: {zh: 方向, en: Direction}
  priority: {zh: 优先级, en: Priority}
  minutes: {zh: 分钟, en: Minutes}
  kind: {zh: 类型, en: Kind}
  not_before: {zh: 最早开始, en: Not before}
  remind_at: {zh: 提醒时间, en: Remind at}
  person: {zh: 相关人, en: Person}
  milestone_id: {zh: 里程碑, en: Milestone}
  note: {zh: 备注, en: Note}
  rrule: {zh: 重复规则, en: Repeat}
  deep: {zh: 深度工作, en: Deep work}
  private: {zh: 私密, en: Private}
  defer_count: {zh: 推迟次数, en: Times deferred}
  source: {zh: 来源, en: Source}
  depends_on: {zh: 前置任务, en: Depends on}
  start: {zh: 开始, en: Start}
  end: {zh: 结束, en: End}
  block_type: {zh: 类型, en: Type}
  task_id: {zh: 任务, en: Task}
  pinned: {zh: 固定, en: Pinned}
  cause: {zh: 原因, en: Cause}
  period: {zh: 周期, en: Period}
  summary: {zh: 摘要, en: Summary}
  action: {zh: 操作, en: Action}
  reason: {zh: 理由, en: Reason}
  actor: {zh: 操作者, en: Actor}
  target: {zh: 对象, en: Target}
  before: {zh: 修改前, en: Before}
  after: {zh: 修改后, en: After}
  correlation_id: {zh: 批次, en: Batch}
  failure_state: {zh: 未完成状态, en: Failure state}
choices:
  open: {zh: 待办, en: Open}
  doing: {zh: 进行中, en: Doing}
  done: {zh: 已完成, en: Done}
  dropped: {zh: 已放弃, en: Dropped}
  P0: {zh: P0, en: P0}
  P1: {zh: P1, en: P1}
  P2: {zh: P2, en: P2}
  P3: {zh: P3, en: P3}
  task: {zh: 任务, en: Task}
  reminder: {zh: 提醒, en: Reminder}
  waiting: {zh: 等待, en: Waiting}
  WORK: {zh: 工作, en: Work}
  EVENT: {zh: 约定, en: Event}
  FOCUS: {zh: 专注, en: Focus}
  PERSONAL: {zh: 个人, en: Personal}
  planned: {zh: 已计划, en: Planned}
  missed: {zh: 错过, en: Missed}
  cancelled: {zh: 已取消, en: Cancelled}
  morning: {zh: 早间, en: Morning}
  midday: {zh: 午间, en: Midday}
  evening: {zh: 晚间, en: Evening}
  weekly: {zh: 每周, en: Weekly}
  project: {zh: 项目, en: Project}
