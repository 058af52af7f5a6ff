import { phrase } from '@shared/phrase'
import { defineStrings } from '../i18n'

export const useStrings = defineStrings('models', {
  title: phrase('模型', 'Models'),
  description: phrase(
    '对话内容和工具查到的数据，会发给所选模型的地址。',
    'Your messages, and what tools find, go to the address of the model that you choose.',
  ),
  connectModel: phrase('连接模型', 'Connect a model'),
  addModel: phrase('添加模型', 'Add a model'),
  manage: phrase('管理模型…', 'Manage models…'),
  chooseModel: phrase('选择模型', 'Choose a model'),
  picker: phrase('模型：{{name}}', 'Model: {{name}}'),
  emptyTitle: phrase('还没有模型', 'No model yet'),
  emptyBody: phrase(
    '连接公司的模型网关、云端服务商，或本机运行的模型。',
    "Connect your company's gateway, a hosted provider, or a model on this computer.",
  ),

  provider: phrase('服务商', 'Provider'),
  address: phrase('地址', 'Address'),
  key: phrase('API 密钥', 'API key'),
  keyKept: phrase('已保存，留空则不变', 'Saved. Leave empty to keep it'),
  keyOptional: phrase('服务不需要时可留空', 'Leave empty if the server needs none'),
  keyDropped: phrase(
    '地址已改变，原密钥不会发往新地址。请重新填写。',
    'The address has changed, and the saved key will not go to the new one. Enter a key again.',
  ),
  keyInMemory: phrase(
    '没有可用的系统钥匙串，密钥只保留到退出为止。',
    'There is no keychain here, so the key is kept only until you quit.',
  ),
  name: phrase('模型名称', 'Model name'),
  localWindow: phrase(
    '本机服务默认的窗口常常装不下工具说明。请在服务端调到 16,000 以上，并在“更多设置”中填写相同的值。',
    "A local server's default window is often too small for the tools. Raise it to 16,000 or more there, and enter the same under More settings.",
  ),
  azureName: phrase('填写部署名称。', 'Enter the name of the deployment.'),
  list: phrase('从列表选择', 'Pick from list'),
  listEmpty: phrase('没有找到，请直接输入名称', 'None found. Type the name instead'),
  companyOwned: phrase('这是公司自己的服务', "This is the company's own server"),
  destination: phrase(
    '对话内容和工具查到的公司数据将发往：',
    'Your messages, and company data that tools find, will go to:',
  ),
  unencrypted: phrase('此连接未加密。', 'This connection is not encrypted.'),

  advanced: phrase('更多设置', 'More settings'),
  unset: phrase('不设置', 'Not set'),
  automatic: phrase('自动', 'Automatic'),
  contextWindow: phrase('上下文窗口（token）', 'Context window (tokens)'),
  maxOutputTokens: phrase('输出上限（token）', 'Output limit (tokens)'),
  temperature: phrase('温度', 'Temperature'),
  api: phrase('接口', 'API'),
  concurrency: phrase('同时请求数', 'Requests at a time'),
  idleSeconds: phrase('无响应等待（秒）', 'Idle limit (seconds)'),
  inputPrice: phrase('输入价格', 'Input price'),
  cachedPrice: phrase('缓存价格', 'Cached price'),
  outputPrice: phrase('输出价格', 'Output price'),
  priceHint: phrase(
    '价格按每百万 token 计；各模型请使用同一种货币。',
    'Prices are per million tokens. Use one currency for all models.',
  ),
  tools: phrase('工具调用', 'Tool calls'),
  vision: phrase('发送图片', 'Send images'),

  test: phrase('测试连接', 'Test'),
  connect: phrase('测试并连接', 'Test and connect'),
  saveAnyway: phrase('仍然保存', 'Save anyway'),
  testPassed: phrase('连接正常，用时 {{seconds}} 秒。', 'The connection works. It took {{seconds}} s.'),

  roles: phrase('分工', 'Roles'),
  main: phrase('主模型', 'Main model'),
  mainHint: phrase('对话默认使用它。', 'Conversations use it unless you choose another.'),
  cheap: phrase('轻量模型', 'Cheap model'),
  cheapHint: phrase('用于标题和摘要。', 'Writes titles and summaries.'),
  fallback: phrase('备用模型', 'Fallback model'),
  fallbackHint: phrase('所选模型不可用时接替它。', 'Steps in when the chosen model is unavailable.'),
  lessPrivate: phrase(
    '它不是公司自己的服务，因此不会接替公司自己的模型。',
    "It is not the company's own, so it never stands in for a model that is.",
  ),
  sameAsMain: phrase('同主模型', 'Same as main'),
  none: phrase('无', 'None'),

  own: phrase('公司自有', "Company's own"),
  policy: phrase('由公司策略提供', 'Set by company policy'),
  environment: phrase('来自环境变量', 'From the environment'),
  forbidden: phrase('公司策略不允许', 'Not allowed by policy'),
  keyLost: phrase('需要重新填写密钥', 'Key needed again'),
  noTools: phrase('不调用工具', 'No tools'),
  window: phrase('窗口 {{tokens}}', '{{tokens}} window'),
  prices: phrase(
    '每百万 token 输入 {{input}}、输出 {{output}}',
    '{{input}} in, {{output}} out per million tokens',
  ),
  remove: phrase('删除 {{name}}', 'Delete {{name}}'),
  removeBody: phrase(
    '使用它的对话和智能体需要另选模型。',
    'Conversations and agents that use it will need another model.',
  ),
  removeEndpointBody: phrase(
    '它的模型和已保存的密钥将一并删除。',
    'Its models and its saved key are deleted too.',
  ),
})
