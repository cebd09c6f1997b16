importing: {zh: 正在导入, en: Importing}
restoring: {zh: 正在恢复, en: Restoring}
syncing: {zh: 正在同步多维表格, en: Syncing with Base}
reading_mail: {zh: 正在读邮件, en: Reading mail}
reading_calendar: {zh: 正在读日历, en: Reading the calendar}
preparing: {zh: 正在准备, en: Preparing}
grading: {zh: 正在评分, en: Grading}
lines_read: {zh: 已读行数, en: Lines read}
rows_saved: {zh: 已存记录, en: Rows saved}
tables_read: {zh: 已读的表, en: Tables read}
mails_read: {zh: 已读邮件, en: Mails read}
trials: {zh: 已完成, en: Trials}
