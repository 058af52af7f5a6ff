import { phrase } from '@shared/phrase'
import { defineStrings } from '../i18n'

export const useStrings = defineStrings('welcome', {
  welcome: phrase('欢迎使用 Deskhand', 'Welcome to Deskhand'),
  welcomeHelp: phrase(
    '用你平时登录公司后台的账号。Deskhand 能做的，不会超出你的权限。',
    'Sign in with your usual back-office account. Deskhand can do no more than you can.',
  ),
  signIn: phrase('登录公司后台', 'Sign in to your company'),
  or: phrase('或', 'or'),
  demo: phrase('试用演示公司', 'Try the demo company'),
  demoHelp: phrase('数据均为虚构，不需要账号或模型密钥。', 'Invented data. No account or model key needed.'),
  skipSignIn: phrase('暂不登录', 'Go on without signing in'),
  model: phrase('连接模型', 'Connect a model'),
  modelHelp: phrase(
    '小Z 需要一个兼容 OpenAI 接口的模型来理解你的话。',
    'Z needs an OpenAI-compatible model to understand what you ask.',
  ),
  skipModel: phrase('以后再说', 'Later'),
})
