import type { Dialect } from './dialect'
import { ContainerError } from './reply'

/** The few messages that the backend translates. Business errors are always Chinese. */
const zh = {
  clientIdBlank: '认证客户端id不能为空',
  grantTypeBlank: '认证权限类型不能为空',
  grantTypeWrong: '认证权限类型错误',
  tenantBlank: '租户编号不能为空',
  tenantUnknown: '对不起, 您的租户不存在，请联系管理员',
  userNameLength: '账户长度必须在2到30个字符之间',
  passwordLength: '用户密码长度必须在5到30个字符之间',
  captchaExpired: '验证码已失效',
  captchaWrong: '验证码错误',
  userUnknown: '对不起, 您的账号：{0} 不存在.',
  userDisabled: '对不起，您的账号：{0} 已禁用，请联系管理员',
  passwordWrong: '密码输入错误{0}次',
  locked: '密码输入错误5次，账户锁定10分钟',
  signedIn: '登录成功',
  repeated: '不允许重复提交，请稍候再试',
  tooFrequent: '访问过于频繁，请稍候再试',
}

const en: typeof zh = {
  clientIdBlank: 'Auth clientid cannot be blank',
  grantTypeBlank: 'Auth grant type cannot be blank',
  grantTypeWrong: 'Auth grant type error',
  tenantBlank: 'Tenant number cannot be blank',
  tenantUnknown: 'Sorry, your tenant does not exist. Please contact the administrator',
  userNameLength: 'Account length must be between 2 and 30 characters',
  passwordLength: 'Password length must be between 5 and 30 characters',
  captchaExpired: 'Captcha invalid',
  captchaWrong: 'Captcha error',
  userUnknown: 'Sorry, your account: {0} does not exist',
  userDisabled: 'Sorry, your account: {0} has been disabled. Please contact the administrator',
  passwordWrong: 'Password input error {0} times',
  locked: 'Password input error 5 times, account locked for 10 minutes',
  signedIn: 'Login successful',
  repeated: 'Repeat submit is not allowed, please try again later',
  tooFrequent: 'Visit too frequently, please try again later',
}

export type Translate = (key: keyof typeof zh, value?: string | number) => string

/** Follows `Content-Language`. 5.x cannot read a value with no underscore, and fails once it needs to. */
export function translator(language: string | undefined, dialect: Dialect): Translate {
  return (key, value = '') => {
    if (dialect.generation === 5 && language && !language.includes('_')) throw new ContainerError()
    return (language?.startsWith('en') ? en : zh)[key].replace('{0}', () => String(value))
  }
}
