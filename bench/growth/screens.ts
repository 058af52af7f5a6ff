import type { Page } from 'playwright-core'
import * as data from './screens-data'
import { dataFolderWith } from './data-folder'
import { press, see, typeInto, type Act, type Scene } from './screens-play'

const click = (name: string, control: string, shown: string): Act => ({
  name,
  run: (page) => press(page, control).then(() => see(page, shown)),
})

const key = (name: string, selector: string, text: string): Act => ({
  name,
  run: (page) => typeInto(page, selector, text),
})

const escape = (name?: string): Act => ({ name, run: (page) => page.keyboard.press('Escape') })

const toSettings: Act = {
  async run(page: Page) {
    for (const control of ['设置', '定制与扩展', 'IT 管理']) await press(page, control)
  },
}

const settingsPage = (title: string): Act => click(`opening ${title}`, title, title)

export const scenes: readonly Scene[] = [
  {
    name: 'The inbox',
    sizes: [30, 300],
    unit: 'approvals',
    fill: data.approvals,
    acts: [click('opening it', '待确认', 'newcomer0'), click('approving one', '确认执行', '已回读核对')],
  },
  {
    name: 'A batch',
    sizes: [20, 200],
    unit: 'rows',
    fill: data.batch,
    acts: [
      click('opening it', data.subject, '已选 0'),
      click('ticking one', '选择', '已选 1'),
      { name: 'ticking all', run: (page, rows) => press(page, '全选').then(() => see(page, `已选 ${rows}`)) },
      {
        name: 'running all',
        perRow: true,
        run: (page, rows) => press(page, '确认所选').then(() => see(page, `已完成 ${rows}`)),
      },
    ],
  },
  {
    name: 'A turn of many calls',
    sizes: [20, 200],
    unit: 'calls',
    fill: data.reads,
    acts: [
      click('opening it', data.subject, 'name0'),
      click('opening its trace', '查看追踪', '第 1 步'),
      click('opening a step', '第 1 步', 'system'),
    ],
  },
  {
    name: 'A result table',
    sizes: [2000, 20_000],
    unit: 'rows',
    fill: data.table,
    acts: [
      {
        name: 'opening it',
        run: (page, rows) =>
          press(page, data.subject).then(() => see(page, `共 ${rows.toLocaleString('zh')} 条`)),
      },
      click('sorting it', '姓名', '导出 Excel'),
      click('showing more', '显示更多', '导出 Excel'),
      {
        name: 'coming back to the window',
        run: (page) => page.evaluate(() => dispatchEvent(new Event('focus'))),
      },
    ],
  },
  {
    name: 'The catalogue',
    sizes: [100, 1000],
    unit: 'tools',
    fill: data.tools,
    acts: [
      key('a key in the composer', '#composer', 'a'),
      click('opening the picker', '资源', 'shelf_0'),
      key('a key in the picker', '[cmdk-input]', 'h'),
      escape('closing the picker'),
      click('opening the command menu', '工具和提示词', 'shelf_0'),
      key('a key in the command menu', '[cmdk-input]', 'h'),
      escape(),
      click('opening what the model sees', '模型看到了什么', '不可见'),
      escape(),
      toSettings,
      click('opening its page', '工具', '工具库'),
      key('a key in its search', 'input[type=search]', 'h'),
      settingsPage('MCP 服务器'),
      click('opening the server', data.subject, 'shelf_0'),
      settingsPage('MCP 端点'),
      settingsPage('智能体'),
      click('opening an agent', '小Z', '系统提示词'),
      key('a key in its prompt', 'textarea', 'a'),
      click('opening its list of tools', '添加：', 'search_user'),
    ],
  },
  {
    name: 'Knowledge',
    sizes: [200, 2000],
    unit: 'documents',
    fill: data.documents,
    acts: [
      toSettings,
      click('opening it', '知识库', '.md'),
      key('a key in its search', 'input[type=search]', 'a'),
    ],
  },
  {
    name: 'The audit log',
    sizes: [2000, 20_000],
    unit: 'rows',
    fill: data.auditLog,
    acts: [
      toSettings,
      click('opening it', '审计日志', 'create_user'),
      click('the next page', '较早', '51'),
      key('a word in its search', 'input[type=search]', 'newcomer7'),
    ],
  },
  {
    name: 'A flow',
    sizes: [10, 100],
    unit: 'nodes',
    fill: data.flow,
    acts: [
      toSettings,
      settingsPage('编排'),
      click('opening its editor', data.subject, 'n0.total'),
      key('a key in its source', 'textarea', ' '),
    ],
  },
  {
    name: 'An OpenAPI document',
    sizes: [100, 1000],
    unit: 'operations',
    fill: () => dataFolderWith(),
    acts: [
      toSettings,
      settingsPage('自有模块'),
      { run: (page) => press(page, '导入接口') },
      {
        name: 'reading it',
        async run(page, count) {
          const chooser = page.waitForEvent('filechooser')
          await press(page, '从文件读取')
          await (await chooser).setFiles(data.openApiFile(count))
          await see(page, '查询货架 0')
        },
      },
      click('ticking one', '查询货架 0', '查询货架 0'),
      key('a key in its search', 'input[type=search]', 's'),
    ],
  },
  {
    name: 'The other settings',
    sizes: [20, 200],
    unit: 'calls',
    fill: data.reads,
    acts: [
      toSettings,
      {
        name: 'opening 洞察',
        async run(page) {
          await press(page, '洞察')
          await page.waitForFunction(() => document.querySelector('.recharts-bar'), null, { polling: 250 })
        },
      },
      ...['账号', '模型', '用量', '场景包', '技能', '评测', '隐私', '公司策略', '备份', '诊断'].map(
        settingsPage,
      ),
    ],
  },
]
