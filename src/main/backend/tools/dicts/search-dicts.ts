import { phrase } from '@shared/phrase'
import { keyword, labels } from '../kit/arguments'
import { backendRead } from '../kit/declare'
import { identifier, plain } from '../kit/fields'
import { widePaging } from '../kit/lists'
import type { RecordKind } from '../kit/record-kind'
import { mentions, searchResult } from '../kit/search'

interface Dict {
  readonly dictId: string
  readonly dictName: string
  readonly dictType: string
  readonly remark: string | null
}

const dictKind: RecordKind<Dict> = {
  title: (dict) => dict.dictName,
  fields: {
    dict_id: identifier('dictId'),
    dict_name: plain('dictName', phrase('字典名称', 'Name')),
    dict_type: plain('dictType', phrase('字典类型', 'Type')),
    remark: plain('remark', labels.remark),
  },
}

const namesOf = (dict: Dict): string[] => [dict.dictName, dict.dictType]

export const searchDicts = backendRead({
  name: 'search_dicts',
  title: phrase('查找字典', 'Search dictionaries'),
  description: 'Lists the back office’s dictionaries, which hold the choices of its drop-down fields.',
  keywords: '字典 数据字典 枚举 选项 下拉 dictionary enum options lookup',
  cache: { topics: ['dict'], seconds: 300 },
  arguments: { keyword: keyword('Part of the name or type'), ...widePaging },
  async run(args, backend) {
    const all = await backend.read<Dict[]>('/system/dict/type/optionselect')
    const found = all.filter((dict) => mentions(namesOf(dict), args.keyword))
    return searchResult(dictKind, found, namesOf, args, backend)
  },
})
