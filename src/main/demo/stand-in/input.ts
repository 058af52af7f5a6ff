import type { Dialect } from './dialect'
import { refuse } from './reply'

/** Named values from a query or a JSON body, converted as leniently as Spring converts them. */
export class Input {
  constructor(
    readonly values: Record<string, unknown>,
    private readonly source: 'query' | 'body',
    private readonly dialect: Dialect,
  ) {}

  text(name: string): string | undefined {
    const value = this.values[name] ?? undefined
    if (typeof value === 'object') this.wrongType(name)
    return value === undefined ? undefined : `${value as string | number | boolean}`
  }

  integer(name: string): number | undefined {
    const text = this.text(name)
    return text ? Number(this.digits(name, text)) : undefined
  }

  id(name: string): string | undefined {
    const text = this.text(name)
    return text ? this.dialect.storedId(this.digits(name, text)) : undefined
  }

  /** An array in a body, and a comma-separated list in a query or a path. */
  list(name: string): string[] | undefined {
    if (this.source === 'query') return this.text(name)?.split(',').filter(Boolean)
    const value = this.values[name] ?? undefined
    if (value === undefined) return undefined
    return Array.isArray(value) ? value.map(String) : this.wrongType(name)
  }

  ids(name: string): string[] | undefined {
    return this.list(name)?.map((text) => this.dialect.storedId(this.digits(name, text)))
  }

  private digits(name: string, text: string): string {
    return /^-?\d{1,19}$/.test(text) ? text : this.wrongType(name)
  }

  private wrongType(name: string): never {
    const value = JSON.stringify(this.values[name])
    if (this.source === 'body') refuse(`请求参数格式错误：Cannot deserialize ${name} from ${value}`, 400)
    refuse(`请求参数类型不匹配，参数[${name}]要求类型为：'java.lang.Long'，但输入值为：${value}`)
  }
}
