import { phrase } from '@shared/phrase'
import { defineStrings } from '../i18n'

export const title = phrase('公司策略', 'Company policy')

export const useStrings = defineStrings('policy', {
  title,
  description: phrase(
    '由 IT 在策略文件中规定，不能在这里修改。文件改动后，重启 Deskhand 生效。',
    'IT sets these in a policy file, and they cannot be changed here. A change to the file applies at the next start.',
  ),
  emptyTitle: phrase('没有受管的设置', 'Nothing is managed'),
  emptyBody: phrase('IT 可以把策略文件放在 {{path}}。', 'IT can put a policy file at {{path}}.'),
  files: phrase('策略文件', 'Policy files'),
  managed: phrase('受管的设置', 'Managed settings'),
  systemFile: phrase('系统策略', 'System-wide'),
  furtherFile: phrase('DESKHAND_POLICY', 'DESKHAND_POLICY'),
  overruled: phrase(
    'DESKHAND_POLICY 只能收紧策略，所以其中这些键没有完全生效：{{keys}}',
    'DESKHAND_POLICY can only narrow the policy, so these of its keys do not apply in full: {{keys}}',
  ),
  fixed: phrase('不可更换', 'fixed'),
  own: phrase('公司自己的服务', 'the company’s own'),
  none: phrase('无', 'None'),
  on: phrase('允许', 'Allowed'),
  off: phrase('已关闭', 'Off'),
  backend: phrase('后台', 'Backend'),
  model: phrase('公司提供的模型', 'Provided model'),
  allowedModelEndpoints: phrase('允许的模型地址', 'Allowed model endpoints'),
  allowedMcpServers: phrase('允许的 MCP 服务器', 'Allowed MCP servers'),
  trustedMcpServers: phrase('可接收公司数据的 MCP 服务器', 'MCP servers trusted with company data'),
  deniedTools: phrase('禁用的工具', 'Denied tools'),
  maskedFields: phrase('不发给模型的字段', 'Fields masked from models'),
  dailyTokenQuota: phrase('每日 token 上限', 'Tokens a day'),
  keepAlive: phrase('保持登录', 'Keep-alive'),
  updateUrl: phrase('更新信息的地址', 'Where releases are announced'),
  telemetry: phrase('追踪与指标的导出', 'Export of traces and metrics'),
  packs: phrase('公司提供的场景包', 'Provided packs'),
})
