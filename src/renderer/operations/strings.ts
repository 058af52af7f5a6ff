import { phrase } from '@shared/phrase'
import { counted, defineStrings } from '../i18n'

export const title = phrase('自有模块', 'Own modules')

export const useStrings = defineStrings('operations', {
  title,
  description: phrase(
    '把公司自己开发的接口变成工具。方法和路径固定不变，每次写操作都要你确认。',
    'Turn your company’s own endpoints into tools. Each has a fixed method and path, and every write asks you first.',
  ),
  import: phrase('导入接口', 'Import operations'),
  importHelp: phrase(
    '来自后台的 OpenAPI 文档。先勾选，下一步再逐个审核。',
    'From the backend’s OpenAPI document. Pick some, then review each.',
  ),
  fromFile: phrase('从文件读取', 'Read a file'),
  none: phrase('还没有导入接口', 'Nothing imported yet'),
  noneHelp: phrase(
    '从后台的 OpenAPI 文档中挑选接口，审核后即可在对话中启用。',
    'Pick operations from the backend’s OpenAPI document, review them, and switch them on in a conversation.',
  ),
  needsAccount: phrase(
    '登录后台后才能导入和审核接口。',
    'Sign in to a backend to import and review its operations.',
  ),
  signIn: phrase('登录', 'Sign in'),
  read: phrase('读', 'Read'),
  write: phrase('写', 'Write'),
  unreviewed: phrase('待审核', 'To review'),
  unreviewedHelp: phrase(
    '它来自场景包，审核前一律按写操作处理。',
    'It came in a pack, and counts as a write until you have reviewed it.',
  ),
  claimsRead: phrase('场景包称它只读取数据。', 'The pack says that it only reads.'),
  otherBackend: phrase('其他后台', 'Another backend'),
  otherBackendHelp: phrase(
    '它是为另一个后台导入的。保存后将改用于当前后台。',
    'It was imported for another backend. Saving moves it to this one.',
  ),
  use: phrase('在对话中使用', 'Use in the conversation'),
  remove: phrase('删除 {{name}}', 'Delete {{name}}'),
  removeHelp: phrase('只删除这个工具，不影响后台。', 'This removes the tool, and nothing in the backend.'),
  showAll: phrase('显示不能导入的接口', 'Show those that cannot be imported'),
  imported: phrase('已导入', 'Already imported'),
  review: counted('审核 {{count}} 个接口', 'Review {{count}} operation', 'Review {{count}} operations'),
  reviewTitle: phrase('审核接口', 'Review'),
  reviewHelp: phrase(
    '文档常把参数写多，或把可选的写成必填。只保留用得到的。',
    'Documents often list too many arguments, or require too many. Keep those that are of use.',
  ),
  save: counted('保存 {{count}} 个工具', 'Save {{count}} tool', 'Save {{count}} tools'),
  label: phrase('显示名称', 'Title'),
  name: phrase('工具名', 'Tool name'),
  nameHelp: phrase(
    '只能用小写字母、数字和单个下划线，以字母开头。',
    'Use lower-case letters, digits and single underscores, and begin with a letter.',
  ),
  purpose: phrase('何时使用（给模型看）', 'When to use it (for the model)'),
  isRead: phrase('它只读取数据，不做任何更改', 'It only reads, and changes nothing'),
  isReadHelp: phrase(
    '有些 GET 接口也会更改数据。拿不准就不要勾选。',
    'Some GET endpoints change data too. If in doubt, leave this off.',
  ),
  argument: phrase('参数', 'Argument'),
  meaning: phrase('含义', 'Meaning'),
  type: phrase('类型', 'Type'),
  required: phrase('必填', 'Required'),
  require: phrase('{{name}} 必填', 'Require {{name}}'),
  text: phrase('文本', 'Text'),
  id: phrase('编号或长整数', 'Id or long number'),
  integer: phrase('整数', 'Whole number'),
  number: phrase('数字', 'Number'),
  boolean: phrase('是或否', 'Yes or no'),
  dateTime: phrase('时间', 'Date and time'),
  object: phrase('一组字段', 'Set of fields'),
  list: phrase('{{type}}列表', '{{type}} (list)'),
})
