import { phrase } from '@shared/phrase'
import { defineStrings } from '../i18n'

export const title = phrase('隐私', 'Privacy')

export const useStrings = defineStrings('privacy', {
  title,
  description: phrase(
    '数据会去哪里，以及如何从这台电脑上清除。',
    'Where data goes, and how to take it off this computer.',
  ),
  understood: phrase('知道了', 'Got it'),
  models: phrase('模型', 'Models'),
  modelsHelp: phrase(
    '你的消息和工具查到的数据会发往对话所用的模型。',
    'Your messages, and what tools find, go to the model that a conversation uses.',
  ),
  noModel: phrase('还没有连接模型，所以没有数据发往模型。', 'No model is connected, so nothing goes to one.'),
  real: phrase(
    '公司自己的服务：电话和邮箱原样发送',
    'The company’s own: it gets real phone numbers and e-mail addresses',
  ),
  placeholders: phrase(
    '后台的电话和邮箱会换成占位符',
    'Phone numbers and e-mail addresses from the backend go as placeholders',
  ),
  servers: phrase('MCP 服务器', 'MCP servers'),
  serversHelp: phrase(
    '对话里有了公司数据之后，把内容发给 MCP 服务器之前都会先问你，除非该服务器已标记为可接收公司数据。',
    'Once a conversation holds company data, you are asked before anything in it goes to an MCP server, unless that server is trusted with company data.',
  ),
  trusted: phrase('可接收公司数据', 'Trusted with company data'),
  asks: phrase('先询问', 'Asks first'),
  thisComputer: phrase('这台电脑上的数据', 'On this computer'),
  erase: phrase('清除此账号的数据', 'Erase this account’s data'),
  eraseHelp: phrase(
    '删除此账号在这台电脑上的对话、确认、规则、知识库、追踪记录和登录状态，备份里的也一并删除。审计日志会保留，后台里的数据不受影响。',
    'Deletes this account’s conversations, approvals, rules, knowledge, traces and sign-in from this computer, and from its backups. The audit log stays, and nothing changes in the backend.',
  ),
  eraseButton: phrase('清除…', 'Erase…'),
  eraseQuestion: phrase('清除 {{name}} 的数据？', 'Erase the data of {{name}}?'),
  eraseAction: phrase('永久清除', 'Erase for good'),
  localAccount: phrase('本机账号', 'the local account'),
  erased: phrase('已清除。审计日志仍然保留。', 'Erased. The audit log stays.'),
  partlyErased: phrase('还有副本没有清除', 'Some copies are left'),
})
