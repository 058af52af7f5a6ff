import { phrase } from '@shared/phrase'
import { counted, defineStrings } from '../i18n'

export const useStrings = defineStrings('flows', {
  flows: phrase('编排', 'Flows'),
  intro: phrase(
    '固定的办事流程：由智能体、工具、规则和提问组成。其中的每项修改仍要你确认。',
    'Fixed procedures made of agents, tools, rules and questions. Every change in one still asks you first.',
  ),
  newFlow: phrase('新建编排', 'New flow'),
  import: phrase('导入', 'Import'),
  export: phrase('导出 {{name}}', 'Export {{name}}'),
  run: phrase('运行', 'Run'),
  runNamed: phrase('运行 {{name}}', 'Run {{name}}'),
  input: phrase('要办的事', 'What it is about'),
  barred: phrase('走到「{{tool}}」时会失败', 'It will fail when it comes to “{{tool}}”'),
  fromFile: phrase('从文档读取', 'Read from a document'),
  start: phrase('开始', 'Start'),

  definition: phrase('编排定义（YAML）', 'Definition (YAML)'),
  imported: phrase(
    '这是文件里的内容，还没有保存。请先看一遍：导入不会授予任何权限。',
    'This is what the file holds, and it is not saved yet. Read it first. Importing grants nothing.',
  ),
  sound: phrase('没有发现问题', 'No problems found'),
  findings: phrase('问题', 'Problems'),
  line: phrase('第 {{line}} 行', 'Line {{line}}'),
  help: phrase('写法速查', 'How to write one'),
  helpNodes: phrase(
    '节点的 type：agent（task、expert 或 prompt、tier、output）、tool（tool、arguments、each、optional、catch）、rule（set）、question（question、fields、optional）、end（message）。',
    'A node’s type is agent (task, expert or prompt, tier, output), tool (tool, arguments, each, optional, catch), rule (set), question (question, fields, optional) or end (message).',
  ),
  helpEdges: phrase(
    'next 里条件（when）成立的连线同时进行，都不成立时走 otherwise。分支汇合时会自动等待。往回走的连线要写 max。',
    'Every edge in next whose when holds is taken, side by side; if none does, the otherwise edges are. Branches wait for each other where they meet. An edge that leads back needs a max.',
  ),
  helpExpressions: phrase(
    '表达式可读 input 和「节点.字段」，可用 == != < > and or not in、if then else，以及 exists、empty、count、first、bullets。在文字里用双层花括号引用。',
    'An expression reads input and node.field, with == != < > and or not in, if then else, and exists, empty, count, first and bullets. Within a text it goes in double braces.',
  ),

  graph: phrase('{{name}}的流程图', 'Graph of {{name}}'),
  hideGraph: phrase('收起流程图', 'Hide the graph'),
  showGraph: phrase('展开流程图', 'Show the graph'),
  finished: counted('已完成 {{count}} 个节点', '{{count}} node done', '{{count}} nodes done'),
  idle: phrase('未经过', 'Not visited'),
  working: phrase('进行中', 'Working'),
  waiting: phrase('等你处理', 'Waiting for you'),
  done: phrase('已完成', 'Done'),
  skipped: phrase('已跳过', 'Skipped'),
  failed: phrase('失败', 'Failed'),
  unknown: phrase('结果未知', 'Outcome unknown'),
  limit: phrase('已达上限', 'Limit reached'),
  stopped: phrase('已停止', 'Stopped'),
  runAgain: phrase('重新运行此节点', 'Run this node again'),

  answer: phrase('提交', 'Submit'),
  decline: phrase('拒绝', 'Reject'),
  answered: phrase('已回答', 'Answered'),
  toAnswer: phrase('等你回答', 'Waiting for your answer'),
})
