import { phrase } from '@shared/phrase'
import { defineStrings } from '../../i18n'

export const useStrings = defineStrings('mcp-endpoint', {
  title: phrase('MCP 端点', 'MCP endpoint'),
  intro: phrase(
    '让这台电脑上的其他程序以你的身份使用 Deskhand 的只读工具。它们不能修改任何数据，你退出登录后即失效。',
    'Lets other programs on this computer use Deskhand’s read tools as you. They can change nothing, and signing out ends their access.',
  ),
  listen: phrase('在本机提供 /mcp', 'Serve /mcp on this computer'),
  off: phrase('未开启。', 'Off.'),
  port: phrase('端口', 'Port'),
  tokens: phrase('令牌', 'Tokens'),
  tokensHint: phrase(
    '给每个程序一个令牌，以便单独撤销。',
    'Give each program its own, so that you can revoke it alone.',
  ),
  noTokens: phrase('还没有令牌。', 'No tokens yet.'),
  newToken: phrase('新建令牌', 'New token'),
  tokenName: phrase('给哪个程序用', 'Which program it is for'),
  create: phrase('创建', 'Create'),
  shownOnce: phrase('令牌只显示这一次，请现在复制。', 'The token is shown only this once. Copy it now.'),
  lastUsed: phrase('上次使用：{{when}}', 'Last used {{when}}'),
  neverUsed: phrase('从未使用', 'Never used'),
  revoke: phrase('撤销', 'Revoke'),
  revokeTitle: phrase('撤销「{{name}}」？', 'Revoke “{{name}}”?'),
  revokeBody: phrase('使用它的程序会立即失去访问权限。', 'The program that uses it loses access at once.'),
  clients: phrase('客户端配置', 'Client configuration'),
  clientsHint: phrase(
    '把 TOKEN 换成令牌。Claude Desktop 会自行启动 Deskhand，不需要令牌。',
    'Put a token in place of TOKEN. Claude Desktop starts Deskhand itself, and needs none.',
  ),
  tools: phrase('开放的工具', 'Exposed tools'),
  toolsHint: phrase(
    '这些工具读到的公司数据会交给那个程序，以及它所用的模型。',
    'The company data that these read goes to that program, and to whatever model it uses.',
  ),
  all: phrase('全部', 'All'),
  noTools: phrase(
    '登录公司后台后，这里会列出你能使用的只读工具。',
    'Sign in to the company’s backend to see the read tools that you may use.',
  ),
})
