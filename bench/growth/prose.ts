const words = (
  '研发 市场 财务 部门 员工 合同 报销 审批 流程 通知 机房 停电 年假 申请 岗位 角色 权限 账号 离职 入职 ' +
  '预算 季度 客户 项目 会议 培训 考勤 发票 采购 仓库 需要 已经 可以 应当 提交 确认 完成 负责 的 和 在 后 ' +
  'report policy laptop VPN invoice budget'
).split(' ')

/** Invented office text, the same for the same seed. */
export class Prose {
  #seed: number

  constructor(seed = 1) {
    this.#seed = seed
  }

  below(limit: number): number {
    this.#seed = (this.#seed * 48_271) % 2_147_483_647
    return this.#seed % limit
  }

  words(count: number): string {
    return this.#times(count, () => words[this.below(words.length)] ?? '', '')
      .replaceAll(/[a-z]+/gi, ' $& ')
      .trim()
  }

  sentence(): string {
    return `${this.words(4 + this.below(5))}，${this.words(3 + this.below(5))}（单号 ${this.below(100_000)}）。`
  }

  paragraph(): string {
    return this.#times(2 + this.below(3), () => this.sentence(), '')
  }

  table(rows: number): string {
    const row = (): string => `| ${this.words(2)} | ${this.below(500)} | ${this.words(4)} |`
    return `| 部门 | 人数 | 说明 |\n| --- | ---: | --- |\n${this.#times(rows, row, '\n')}`
  }

  list(items: number): string {
    return this.#times(items, () => `- **${this.words(2)}**：${this.sentence()}`, '\n')
  }

  code(lines: number): string {
    const line = (): string => `SELECT name FROM users WHERE dept_id = ${this.below(999)};`
    return `\`\`\`sql\n${this.#times(lines, line, '\n')}\n\`\`\``
  }

  /** An everyday reply, of about 1 KB. */
  answer(): string {
    return [this.paragraph(), this.list(3), this.table(4)].join('\n\n')
  }

  /** Whole sections with every common kind of block, until there are this many bytes. */
  report(bytes: number): string {
    const sections: string[] = []
    for (let size = 0; size < bytes; size += Buffer.byteLength(sections.at(-1) ?? '')) {
      const blocks = [
        `## ${this.words(3)}`,
        `${this.paragraph()}见[${this.words(2)}](https://example.com/${size})和 \`dept_id\`。`,
        this.list(3 + this.below(5)),
        this.table(4 + this.below(9)),
        `> ${this.sentence()}`,
        this.code(3 + this.below(8)),
        this.paragraph(),
      ]
      sections.push(`${blocks.join('\n\n')}\n\n`)
    }
    return sections.join('')
  }

  #times(count: number, make: () => string, separator: string): string {
    return Array.from({ length: count }, make).join(separator)
  }
}
