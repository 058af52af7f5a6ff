import type { Dictionary } from '../../company/company'
import { initialPassword } from '../../company/password'
import { founding } from '../../company/seed-data/seeder'
import type { Call, Endpoint } from '../endpoint'
import { inRange, like, page } from '../lists'
import { ok, type Reply } from '../reply'
import type { View } from '../views'

const { createTime } = founding

export const dictionaryEndpoints: Endpoint[] = [
  { route: 'GET /system/dict/type/list', permission: 'system:dict:list', handle: listDictionaries },
  {
    route: 'GET /system/dict/type/optionselect',
    handle: (call) => ok(call.company.dictionaries.map((dictionary) => dictionaryView(call, dictionary))),
  },
  { route: 'GET /system/dict/data/type/:dictType', handle: listEntries },
  {
    route: 'GET /system/config/configKey/:key',
    handle: ({ query }) => ok(query.text('key') === 'sys.user.initPassword' ? initialPassword : ''),
  },
]

function entriesOf({ company, dialect }: Call, type: string | undefined): Dictionary['entries'] {
  return company.dictionaries.find(({ dictType }) => dialect.name(dictType) === type)?.entries ?? []
}

export function labelOf(call: Call, type: string, value: string): string {
  return entriesOf(call, type).find(({ dictValue }) => dictValue === value)?.dictLabel ?? ''
}

function dictionaryView({ dialect }: Call, { dictId, dictName, dictType }: Dictionary): View {
  const remark = `${dictName}列表`
  return {
    dictId: dialect.id('dict', dictId),
    dictName,
    dictType: dialect.name(dictType),
    remark,
    createTime,
  }
}

function listDictionaries(call: Call): Reply {
  const { query, dialect } = call
  const dictionaries = call.company.dictionaries.filter(
    ({ dictName, dictType }) =>
      like(dictName, query.text('dictName')) &&
      like(dialect.name(dictType), query.text('dictType')) &&
      (dialect.generation === 6 || inRange(createTime, query)),
  )
  return page(call, dictionaries, dictionaryView)
}

function listEntries(call: Call): Reply {
  const dictType = call.query.text('dictType')
  const entries = entriesOf(call, dictType).map((entry, index) => ({
    ...entry,
    dictCode: call.dialect.id('entry', entry.dictCode),
    dictSort: index + 1,
    dictType,
    cssClass: '',
    listClass: 'default',
    isDefault: index === 0 ? 'Y' : 'N',
    remark: '',
    createTime,
  }))
  return ok(entries)
}
