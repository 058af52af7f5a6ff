import { phrase } from '@shared/phrase'
import { counted, defineStrings } from '../i18n'

export const title = phrase('备份', 'Backups')

export const useStrings = defineStrings('backup', {
  title,
  description: phrase(
    '备份包含这台电脑上所有账号的对话、知识库和设置，不含密钥和登录令牌。备份文件没有加密，请妥善保管。',
    'A backup holds the conversations, knowledge and settings of every account on this computer, and no key or token. It is not encrypted, so keep it safe.',
  ),
  backUp: phrase('立即备份', 'Back up now'),
  backedUp: phrase('已备份', 'Backed up'),
  here: phrase('这台电脑上的备份', 'On this computer'),
  hereHelp: phrase(
    '每天和每次升级前自动备份，各保留最近三份。要换电脑或防硬盘损坏，请另存到别处。',
    'One is made each day and before each upgrade, and the latest three of each are kept. Against a broken disk, or for a new computer, save a copy elsewhere.',
  ),
  none: phrase('还没有备份', 'No backup yet'),
  fromFile: phrase('从文件恢复…', 'Restore from a file…'),
  saveCopy: phrase('另存为文件', 'Save to a file'),
  restore: phrase('恢复', 'Restore'),
  restoreQuestion: phrase('恢复 {{name}}？', 'Restore {{name}}?'),
  restoreHelp: phrase(
    '正在进行的工作会停止，当前数据会另存为一份备份，审计日志保持不变。只恢复你自己的备份：其中的 MCP 服务器和规则会一并生效。',
    'Work in progress stops, your current data is kept as a backup, and the audit log stays. Restore only a backup of your own: its MCP servers and rules take effect too.',
  ),
  restored: phrase('已恢复', 'Restored'),
  restoredHelp: phrase('原来的数据保留在备份列表中。', 'The data from before is in the list of backups.'),
  unknownCalls: counted(
    '备份时有 {{count}} 个调用还没有结束，现在标为结果未知。重做之前请先核对。',
    '{{count}} call had not ended at the time of the backup, and now has outcome unknown. Check before you ask again.',
    '{{count}} calls had not ended at the time of the backup, and now have outcome unknown. Check before you ask again.',
  ),
  goOn: phrase('继续', 'Continue'),
  deleteQuestion: phrase('删除 {{name}} 的备份？', 'Delete the backup of {{name}}?'),
  deleteHelp: phrase('删除后无法找回。', 'This cannot be undone.'),
  backupOf: phrase('{{time}} 的备份', 'the backup of {{time}}'),
  damaged: phrase('数据库已损坏', 'The database was damaged'),
  offer: phrase('最近的备份是 {{time}} 的。', 'The latest backup is from {{time}}.'),
  noOffer: phrase('这台电脑上没有备份。', 'There is no backup on this computer.'),
  startEmpty: phrase('不恢复', 'Don’t restore'),
})
