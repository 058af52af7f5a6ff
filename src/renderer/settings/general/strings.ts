import { phrase } from '@shared/phrase'
import { counted, defineStrings } from '../../i18n'

export const title = phrase('通用', 'General')

export const useStrings = defineStrings('general', {
  title,
  appearance: phrase('外观', 'Appearance'),
  language: phrase('语言', 'Language'),
  theme: phrase('主题', 'Theme'),
  system: phrase('跟随系统', 'Same as the system'),
  light: phrase('浅色', 'Light'),
  dark: phrase('深色', 'Dark'),
  history: phrase('历史记录', 'History'),
  keep: phrase('对话保留多久', 'Keep conversations'),
  keepHelp: phrase(
    '从最后一次使用算起。置顶的对话一直保留。',
    'Counted from their last use. Pinned ones are always kept.',
  ),
  forEver: phrase('永久', 'For ever'),
  days: counted('{{count}} 天', '{{count}} day', '{{count}} days'),
  keepTitle: phrase('清除超过 {{days}} 天未使用的对话？', 'Erase conversations unused for {{days}} days?'),
  keepBody: phrase(
    '对这台电脑上的所有账号生效，清除后无法恢复。',
    'This holds for every account on this computer, and they cannot be brought back.',
  ),
  keepAction: phrase('清除', 'Erase'),
  network: phrase('网络', 'Network'),
  networkHelp: phrase(
    '用于连接后台、模型和 MCP 服务器。',
    'For connections to the backend, models and MCP servers.',
  ),
  proxy: phrase('代理', 'Proxy'),
  proxyHint: phrase(
    '留空时，桌面应用使用系统代理，浏览器模式和命令行使用 HTTPS_PROXY。',
    'If empty, the desktop app uses the system’s proxy, and the browser window and command line use HTTPS_PROXY.',
  ),
  proxyInvalid: phrase(
    '请输入以 http:// 或 https:// 开头的地址。',
    'Enter an address that starts with http:// or https://.',
  ),
  caFile: phrase('CA 证书文件', 'CA file'),
  caFileHint: phrase(
    '公司根证书（PEM 格式）的完整路径。',
    'The full path of your company’s root certificates, in PEM format.',
  ),
  about: phrase('关于', 'About'),
  version: phrase('版本', 'Version'),
  dataFolder: phrase('数据文件夹', 'Data folder'),
  secrets: phrase('密钥与登录状态', 'Keys and sign-ins'),
  keychain: phrase('由系统钥匙串保护', 'Under the system keychain'),
  memory: phrase('仅在内存中', 'In memory only'),
  memoryTitle: phrase('密钥与登录状态只保存在内存中', 'Keys and sign-ins are kept in memory only'),
  memoryHelp: phrase(
    '无法使用系统钥匙串，退出 Deskhand 后需要重新输入。请解锁或安装钥匙串（Linux 上如 GNOME Keyring），再重新启动 Deskhand。',
    'The system keychain cannot be used, so you will enter them again after quitting. Unlock or install a keychain (on Linux, GNOME Keyring for one), then start Deskhand again.',
  ),
})
