/** A node of the backend's department and menu trees. */
export interface TreeNode {
  readonly id: string
  readonly parentId: string
  readonly label: string
  readonly children?: readonly TreeNode[]
}

export function flatten<Node extends TreeNode>(nodes: readonly Node[]): Node[] {
  return nodes.flatMap((node) => [node, ...flatten((node.children ?? []) as Node[])])
}

/** The part of a hierarchy that an account may see. */
export class Tree<Row> {
  readonly #byId: ReadonlyMap<string, Row>
  readonly #place: (row: Row) => TreeNode

  constructor(rows: readonly Row[], place: (row: Row) => TreeNode) {
    this.#byId = new Map(rows.map((row) => [place(row).id, row]))
    this.#place = place
  }

  /** From the highest visible ancestor down to the record itself. */
  lineage(id: string): Row[] {
    const upwards = new Set<Row>()
    // The backend lets a department be moved under its own child, so the walk may come round.
    for (
      let row = this.#byId.get(id);
      row && !upwards.has(row);
      row = this.#byId.get(this.#place(row).parentId)
    ) {
      upwards.add(row)
    }
    return [...upwards].reverse()
  }

  path(id: string): string {
    return joinPath(...this.lineage(id).map((row) => this.#place(row).label))
  }

  descendants(id: string): Row[] {
    const isBelow = (other: string): boolean =>
      other !== id && this.lineage(other).some((row) => this.#place(row).id === id)
    return [...this.#byId].filter(([other]) => isBelow(other)).map(([, row]) => row)
  }
}

export function joinPath(...names: (string | null | undefined)[]): string {
  return names.filter(Boolean).join(' / ')
}
