import type { Dialect } from './dialect'

export const demoGroup = '1.演示模块'

const tag = '测试单表Controller'
const ref = (name: string): object => ({ $ref: `#/components/schemas/${name}` })
const int64 = (description?: string): object => ({ type: 'integer', format: 'int64', description })
const int32 = (description?: string): object => ({ type: 'integer', format: 'int32', description })
const text = (description?: string): object => ({ type: 'string', description })
const time = (description: string): object => ({ type: 'string', format: 'date-time', description })
const record = (description: string, properties: object): object => ({
  type: 'object',
  description,
  properties,
})
const envelope = (data: object): object => record('响应信息主体', { code: int32(), msg: text(), data })

const row = {
  id: int64('主键'),
  deptId: int64('部门id'),
  userId: int64('用户id'),
  orderNum: int32('排序号'),
  testKey: text('key键'),
  value: text('值'),
  version: int64('版本'),
  createBy: int64('创建者'),
  createTime: time('创建时间'),
  updateBy: int64('更新者'),
  updateTime: time('更新时间'),
}
const rows = {
  total: int64('总记录数'),
  rows: { type: 'array', description: '列表数据', items: ref('TestDemoVo') },
}

/** As on the real server, one class serves list, create and update, and its `required` fits only the last. */
const schemas = {
  TestDemoBo: {
    ...record('测试单表业务对象 test_demo', {
      ...row,
      createDept: int64('创建部门'),
      params: { type: 'object', additionalProperties: {}, description: '请求参数' },
    }),
    required: ['deptId', 'id', 'orderNum', 'testKey', 'userId', 'value'],
  },
  TestDemoVo: record('测试单表视图对象 test_demo', row),
  PageQuery: record('分页查询实体类', {
    pageSize: int32('分页大小'),
    pageNum: int32('当前页数'),
    orderByColumn: text('排序列'),
    isAsc: text('排序的方向desc或者asc'),
  }),
  RVoid: envelope({}),
  RTestDemoVo: envelope(ref('TestDemoVo')),
}

function operation(
  operationId: string,
  summary: string,
  action: string,
  reply: string,
  input: object,
): object {
  return {
    tags: [tag],
    summary,
    description: `${summary}<br><h3>访问权限</h3><br>**权限校验：**<br><br>- \`demo:demo:${action}\`<br><br>`,
    operationId,
    ...input,
    responses: { 200: { description: 'OK', content: { '*/*': { schema: ref(reply) } } } },
  }
}

/** The sample module's document, with the habits of the one that springdoc writes. */
export function openApiDocument(url: string, { generation }: Dialect): object {
  const body = {
    requestBody: { content: { 'application/json': { schema: ref('TestDemoBo') } }, required: true },
  }
  const inPath = (name: string, description: string, schema: object): object => ({
    parameters: [{ name, in: 'path', description, required: true, schema }],
  })
  const filters = {
    parameters: [
      { name: 'bo', in: 'query', required: true, schema: ref('TestDemoBo') },
      { name: 'pageQuery', in: 'query', required: true, schema: ref('PageQuery') },
    ],
  }
  const [pageName, pageSchema] =
    generation === 5
      ? ['TableDataInfoTestDemoVo', record('表格分页数据对象', { ...rows, code: int32(), msg: text() })]
      : ['RPageResultTestDemoVo', envelope(record('分页数据对象', rows))]
  const idList = { type: 'array', items: int64() }
  return {
    openapi: '3.1.0',
    info: { title: '演示公司（虚构）接口文档', version: `版本号: ${generation === 5 ? '5.6.1' : '6.0.0'}` },
    servers: [{ url, description: 'Generated server url' }],
    tags: [{ name: tag, description: tag }],
    paths: {
      '/demo/demo': {
        put: operation('edit_1', '修改测试单表', 'edit', 'RVoid', body),
        post: operation('add_1', '新增测试单表', 'add', 'RVoid', body),
      },
      '/demo/demo/list': { get: operation('list_1', '查询测试单表列表', 'list', pageName, filters) },
      '/demo/demo/{id}': {
        get: operation(
          'getInfo_1',
          '获取测试单表详细信息',
          'query',
          'RTestDemoVo',
          inPath('id', '测试ID', int64()),
        ),
      },
      '/demo/demo/{ids}': {
        delete: operation('remove_4', '删除测试单表', 'remove', 'RVoid', inPath('ids', '测试ID串', idList)),
      },
    },
    components: { schemas: { ...schemas, [pageName]: pageSchema } },
  }
}
