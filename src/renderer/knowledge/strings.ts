import { phrase } from '@shared/phrase'
import { counted, defineStrings } from '../i18n'

export const title = phrase('知识库', 'Knowledge')

export const useStrings = defineStrings('knowledge', {
  title,
  description: phrase(
    '小Z 根据这些文档回答问题，并注明出处。文档保存在这台电脑上，属于当前账号；找到的段落会发给模型。',
    'Z answers from these documents and cites them. They are kept on this computer, for this account; the passages that it finds go to the model.',
  ),
  drop: phrase('把文件或文件夹拖到这里', 'Drop files or folders here'),
  formats: phrase(
    'Markdown、文本、PDF、Word、Excel、CSV、HTML，每个不超过 {{limit}} MB。再次添加只更新有变化的部分。',
    'Markdown, text, PDF, Word, Excel, CSV and HTML, up to {{limit}} MB each. Adding again updates what changed.',
  ),
  addFiles: phrase('添加文件', 'Add files'),
  addFolder: phrase('添加文件夹', 'Add a folder'),
  addNotices: phrase('同步通知公告', 'Sync notices'),
  reading: phrase('正在读取 {{name}}', 'Reading {{name}}'),
  embedding: phrase('正在生成向量', 'Embedding passages'),
  progress: phrase('导入进度', 'Import progress'),
  cancelled: phrase('已取消', 'Cancelled'),
  nothing: phrase('没有可添加的内容', 'Nothing to add'),
  added: phrase('新增 {{count}}', '{{count}} added'),
  updated: phrase('更新 {{count}}', '{{count}} updated'),
  unchanged: phrase('未变化 {{count}}', '{{count}} unchanged'),
  skipped: phrase('跳过其他类型 {{count}}', '{{count}} of other kinds skipped'),
  failed: phrase('未能读取 {{count}}', '{{count}} not read'),
  documents: phrase('文档', 'Documents'),
  trySearch: phrase('搜索文档内容或名称', 'Search their text or names'),
  noMatch: phrase('没有找到相关内容', 'No passage fits'),
  passages: counted('{{count}} 段', '{{count}} passage', '{{count}} passages'),
  notice: phrase('通知公告', 'Notice'),
  showMore: phrase('再显示 {{count}} 个', 'Show {{count}} more'),
  remove: phrase('移除 {{name}}', 'Remove {{name}}'),
  removeAction: phrase('移除', 'Remove'),
  removeAll: phrase('全部移除', 'Remove all'),
  removeOne: phrase('移除 {{name}}？', 'Remove {{name}}?'),
  removeMany: counted(
    '移除全部 {{count}} 个文档？',
    'Remove {{count}} document?',
    'Remove all {{count}} documents?',
  ),
  removeBody: phrase(
    '文字会从知识库中删除，原文件不受影响。对话中已引用的段落仍留在对话里。',
    'The text is deleted from the knowledge base, and the original is left alone. Passages that a conversation has quoted stay there.',
  ),
  page: phrase('第 {{page}} 页', 'Page {{page}}'),
  source: phrase('出处', 'Source'),
  showSource: phrase('查看出处 {{label}}', 'Show source {{label}}'),
  excerptOnly: phrase('文档较长时，这里只显示其中一部分。', 'Of a long document, only a part is shown here.'),
  gone: phrase('知识库中没有这段内容', 'The knowledge base has no such passage'),
  goneBody: phrase(
    '文档可能已更新或移除，也可能是模型写错了出处。',
    'Its document may have been changed or removed, or the model may have cited it wrongly.',
  ),
  meaning: phrase('按语义查找', 'Search by meaning'),
  meaningHint: phrase(
    '可选。设置嵌入模型后，用词不同的问题也能找到答案。全部文档的文字和每次查找的问题都会发往所选地址。',
    'Optional. With an embedding model, a question in other words finds its answer too. The text of every document, and each query, is sent to the address that you choose.',
  ),
  endpoint: phrase('地址', 'Address'),
  embeddingModel: phrase('嵌入模型', 'Embedding model'),
  switchOn: phrase('测试并启用', 'Test and switch on'),
  switchOff: phrase('关闭', 'Switch off'),
  noEndpoint: phrase('请先在“模型”中添加一个地址。', 'First add an address under Models.'),
  unembedded: counted(
    '还有 {{count}} 段未生成向量',
    '{{count}} passage is not embedded yet',
    '{{count}} passages are not embedded yet',
  ),
  resume: phrase('继续', 'Continue'),
})
