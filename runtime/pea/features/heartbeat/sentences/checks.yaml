names:
  queue: {zh: 任务队列, en: Task queue}
  promises: {zh: 逾期的承诺, en: Overdue promises}
  interrupted: {zh: 中断的工作, en: Interrupted work}
  jobs: {zh: 定时任务, en: Jobs and cron}
  sync: {zh: 邮箱与同步, en: Mailboxes and sync}
  services: {zh: 服务, en: Services}
  cpu: {zh: CPU, en: CPU}
  memory: {zh: 内存, en: Memory}
  disk: {zh: 磁盘, en: Disk}
  gpu: {zh: GPU, en: GPU}
  ssh: {zh: SSH, en: SSH}
  model: {zh: 当前模型, en: Model}
  watch: {zh: 你要盯的事, en: Your watch list}
unknown: {zh: 未知, en: unknown}
none_set_up: {zh: 未配置, en: none set up}
count: {zh: "{{ count or '无' }}", en: "{{ count or 'none' }}"}
well:
  zh: "{{ total }} 个中 {{ well }} 个正常{% if unknown %}，{{ unknown }} 个未知{% endif %}"
  en: "{{ well }} of {{ total }} well{% if unknown %}, {{ unknown }} unknown{% endif %}"
percent: {zh: "{{ percent | round | int }}%", en: "{{ percent | round | int }}%"}
queue:
  zh: "{{ tasks }} 个未完成，后台 {{ running }} 个在跑、{{ queued }} 个排队"
  en: "{{ tasks }} open; in the background {{ running }} running, {{ queued }} queued"
overdue:
  zh: "{{ title }}{% if person %}（{{ person }}）{% endif %}已过期限 {{ due | when }}"
  en: "{{ title }}{% if person %} ({{ person }}){% endif %} was due {{ due | when }}"
private_task: {zh: 一项私密任务, en: A private task}
interrupted:
  zh: "{% if actions or runs %}{{ actions + runs | count }} 项{% if runs %}（{{ runs | listed }}）{% endif %}{% else %}无{% endif %}"
  en: "{% if actions or runs %}{{ actions + runs | count }}{% if runs %} ({{ runs | listed }}){% endif %}{% else %}none{% endif %}"
unfinished:
  zh: "{{ at | when }} 有个操作没有做完"
  en: "{{ action }} of {{ at | when }} never finished"
jobs:
  zh: "{% if failing %}{{ failing }} 个有问题{% else %}正常{% endif %}{% if not cron_is_known %}，Hermes cron 未知{% endif %}"
  en: "{% if failing %}{{ failing }} in trouble{% else %}well{% endif %}{% if not cron_is_known %}; Hermes cron unknown{% endif %}"
job_failing: {zh: "定时任务 {{ job }} 出错了", en: "The job {{ job }} is failing"}
cron_failed:
  zh: "Hermes 定时任务 {{ job }} 出错了{% if problem %}：{{ problem }}{% endif %}"
  en: "The Hermes job {{ job }} failed{% if problem %}: {{ problem }}{% endif %}"
cron_late:
  zh: "Hermes 定时任务 {{ job }} 本该在 {{ at | when }} 运行"
  en: "The Hermes job {{ job }} should have run at {{ at | when }}"
not_syncing: {zh: "{{ name }} 同步不了，详见 pea doctor", en: "{{ name }} is not syncing; see pea doctor"}
unreachable: {zh: "{{ name }} 连不上（{{ problem }}）", en: "{{ name }} is down ({{ problem }})"}
high: {zh: "{{ name }} 已用 {{ percent | round | int }}%", en: "{{ name }} is at {{ percent | round | int }}%"}
gpu:
  zh: "{{ name }} {{ percent }}%，{{ celsius }}°C"
  en: "{{ name }} {{ percent }}%, {{ celsius }}°C"
several: {zh: "{{ parts | listed }}", en: "{{ parts | listed }}"}
gpu_hot: {zh: "{{ name }} 温度 {{ celsius }}°C", en: "{{ name }} is at {{ celsius }}°C"}
unwatched:
  zh: heartbeat.md 里的事没人能看：请配置模型，或设置 runs.wake_host
  en: "Nothing can look at your list in heartbeat.md: set up a model, or set runs.wake_host"
service:
  zh: "{{ name }} {{ '正常' if is_up else '连不上' }}"
  en: "{{ name }} {{ 'up' if is_up else 'down' }}"
