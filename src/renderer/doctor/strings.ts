import { phrase } from '@shared/phrase'
import { defineStrings } from '../i18n'

export const title = phrase('诊断', 'Doctor')

export const useStrings = defineStrings('doctor', {
  title,
  description: phrase(
    '检查数据库、钥匙串、代理、后台、模型和每个 MCP 服务器。',
    'Checks the database, keychain, proxy, backend, model and each MCP server.',
  ),
  run: phrase('开始检查', 'Run the checks'),
  runAgain: phrase('重新检查', 'Check again'),
  notYet: phrase('哪里不对劲？', 'Is something not working?'),
  notYetHelp: phrase(
    '检查会向模型发送一条很短的请求，并启动已启用的 MCP 服务器。',
    'The checks send one short request to the model, and start each enabled MCP server.',
  ),
  allWell: phrase('没有发现故障', 'No check failed'),
  someFailed: phrase('发现了故障', 'Some checks failed'),
  save: phrase('保存报告', 'Save the report'),
  saveHelp: phrase(
    '报告可以交给 IT：其中有地址和路径，没有密钥和对话内容。',
    'The report is for IT. It holds addresses and paths, and no secret or message.',
  ),
})
