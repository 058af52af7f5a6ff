import { phrase } from '@shared/phrase'
import { defineStrings } from '../i18n'

export const useStrings = defineStrings('commands', {
  tools: phrase('直接使用工具（不经过模型）', 'Use a tool directly, with no model'),
  asks: phrase('需确认', 'Asks first'),
  run: phrase('运行', 'Run'),
  preview: phrase('预览', 'Preview'),
  noFields: phrase('无需填写任何内容。', 'There is nothing to fill in.'),
  notSet: phrase('不指定', 'Not set'),
  choose: phrase('请选择', 'Choose…'),
  yes: phrase('是', 'Yes'),
  no: phrase('否', 'No'),
  useId: phrase('作为编号使用', 'Use this as the id'),
  onePerLine: phrase('每行一项。', 'One on each line.'),
  asJson: phrase('以 JSON 填写。', 'Written as JSON.'),
  required: phrase('此项必填。', 'This is required.'),
  number: phrase('请填写数字。', 'Enter a number.'),
  integer: phrase('请填写整数。', 'Enter a whole number.'),
  tooLong: phrase('这个数字位数太多，无法准确发送。', 'This number has too many digits to be sent exactly.'),
  minimum: phrase('不能小于 {{limit}}。', 'Must be at least {{limit}}.'),
  maximum: phrase('不能大于 {{limit}}。', 'Must be at most {{limit}}.'),
  minLength: phrase('至少 {{limit}} 个字符。', 'At least {{limit}} characters.'),
  maxLength: phrase('最多 {{limit}} 个字符。', 'At most {{limit}} characters.'),
  json: phrase('不是有效的 JSON。', 'This is not valid JSON.'),
})
