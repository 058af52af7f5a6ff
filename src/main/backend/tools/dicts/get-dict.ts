import { phrase } from '@shared/phrase'
import { labels, line } from '../kit/arguments'
import { codes } from '../kit/codes'
import { backendRead } from '../kit/declare'
import { coded, plain } from '../kit/fields'
import { listResult, pageOf, widePaging } from '../kit/lists'
import type { RecordKind } from '../kit/record-kind'

interface Entry {
  readonly dictLabel: string
  readonly dictValue: string
  readonly isDefault: string | null
  readonly remark: string | null
}

const entryKind: RecordKind<Entry> = {
  title: (entry) => entry.dictLabel,
  fields: {
    label: plain('dictLabel', phrase('标签', 'Label')),
    value: plain('dictValue', phrase('键值', 'Value')),
    is_default: coded(
      'isDefault',
      phrase('默认', 'Default'),
      codes({ yes: ['Y', '是', 'Yes'], no: ['N', '否', 'No'] }),
    ),
    remark: plain('remark', labels.remark),
  },
}

export const getDict = backendRead({
  name: 'get_dict',
  title: phrase('查看字典', 'Read a dictionary'),
  description: 'Lists the labels and values of one dictionary. Use it to learn what a code means.',
  keywords: '字典 字典数据 取值 选项 含义 dictionary values codes labels meaning',
  cache: { topics: ['dict'], seconds: 300 },
  arguments: {
    dict_type: line(phrase('字典类型', 'Dictionary type'), 100, 'From search_dicts').refine(
      (type) => /^\w[\w.-]*$/.test(type),
      {
        error: 'Expected a type such as sys_notice_type, not a name: find it with search_dicts',
      },
    ),
    ...widePaging,
  },
  async run(args, backend) {
    const entries = (await backend.read<Entry[] | null>(`/system/dict/data/type/${args.dict_type}`)) ?? []
    const note = entries.length === 0 ? 'It is empty or does not exist: check with search_dicts.' : undefined
    return listResult(entryKind, pageOf(entries, args), args, backend, { note })
  },
})
