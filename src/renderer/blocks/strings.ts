import { phrase } from '@shared/phrase'
import { counted, defineStrings } from '../i18n'

export const useStrings = defineStrings('blocks', {
  noRows: phrase('没有符合条件的记录', 'No records match'),
  total: counted('共 {{total}} 条', '{{total}} row', '{{total}} rows'),
  partOfTotal: phrase('共 {{total}} 条，此处为其中 {{here}} 条', '{{here}} of {{total}} rows'),
  asChart: phrase('看图表', 'Show as a chart'),
  asTable: phrase('看表格', 'Show as a table'),
  export: phrase('导出 Excel', 'Export to Excel'),
  saveFile: phrase('保存文件', 'Save file'),
  offer: phrase(
    '「{{name}}」已配置，但未在本对话中启用。',
    '“{{name}}” is configured, but off in this conversation.',
  ),
  offerTaken: phrase('「{{name}}」已在本对话中启用。', '“{{name}}” is on in this conversation.'),
  yes: phrase('是', 'Yes'),
  no: phrase('否', 'No'),
  switchOn: phrase('启用', 'Switch on'),
})
