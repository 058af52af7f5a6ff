import { phrase } from '@shared/phrase'
import { defineStrings } from '../i18n'

export const useStrings = defineStrings('sign-in', {
  address: phrase('后台地址', 'Backend address'),
  addressHelp: phrase(
    '就是你平时在浏览器里打开后台的地址。',
    'The one at which you open the back office in a browser.',
  ),
  looking: phrase('正在连接…', 'Connecting…'),
  found: phrase(
    '已找到 RuoYi-Vue-Plus {{generation}}.x：{{address}}',
    'Found RuoYi-Vue-Plus {{generation}}.x at {{address}}',
  ),
  managed: phrase('由公司统一管理', 'Managed by your company'),
  tenant: phrase('公司', 'Company'),
  tenantId: phrase('租户编号', 'Tenant id'),
  userName: phrase('用户名', 'User name'),
  password: phrase('密码', 'Password'),
  captcha: phrase('验证码', 'Captcha'),
  newCaptcha: phrase('换一张', 'Show another'),
  advanced: phrase('高级设置', 'Advanced settings'),
  publicKey: phrase('加密公钥', 'Encryption key'),
  publicKeyHelp: phrase('网页端的 VITE_APP_RSA_PUBLIC_KEY。', 'The web front end’s VITE_APP_RSA_PUBLIC_KEY.'),
  clientId: phrase('客户端 ID', 'Client id'),
  clientIdHelp: phrase('网页端的 VITE_APP_CLIENT_ID。', 'The web front end’s VITE_APP_CLIENT_ID.'),
  stock: phrase('留空则使用默认值', 'Empty for the stock value'),
  timeZone: phrase('后台时区', 'Backend’s time zone'),
  timeZoneHelp: phrase(
    '后台记录的时间不带时区，按此时区解读。',
    'Its dates carry no zone, and are read in this one.',
  ),
  submit: phrase('登录', 'Sign in'),
  ended: phrase(
    '登录已失效。重新登录后，暂停的对话会继续。',
    'Your sign-in has ended. Sign in again, and paused conversations go on.',
  ),
})
