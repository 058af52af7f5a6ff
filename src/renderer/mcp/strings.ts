import { phrase } from '@shared/phrase'
import { defineStrings } from '../i18n'

export const useStrings = defineStrings('mcp', {
  asks: phrase('MCP 服务器「{{server}}」在问你', 'The MCP server “{{server}}” asks'),
  goesTo: phrase(
    '你的回答会发给这个服务器。不要在这里填写密码。',
    'Your answer goes to this server. Never enter a password here.',
  ),
  answer: phrase('发送回答', 'Send answer'),
  decline: phrase('不回答', 'Decline'),
  openPage: phrase('在浏览器中打开', 'Open in the browser'),
  attachResource: phrase('附加 MCP 资源', 'Attach an MCP resource'),
  server: phrase('服务器', 'Server'),
  chooseServer: phrase('选择服务器', 'Choose a server'),
  resources: phrase('资源', 'Resources'),
  noResources: phrase('这个服务器没有这样的资源。', 'This server has no such resource.'),
  emptyResource: phrase('这个资源没有内容。', 'This resource is empty.'),
  template: phrase('模板', 'Template'),
  attach: phrase('附加', 'Attach'),
  prompts: phrase('MCP 提示词', 'MCP prompts'),
  insert: phrase('填入输入框', 'Put in the message'),
})
