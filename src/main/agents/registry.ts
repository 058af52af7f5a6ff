import { LRUCache } from 'lru-cache'
import { entryAgentKey } from '@shared/agent'
import type { Catalogue } from '../tools/catalogue'
import type { Assembly, AssemblyRequest, Lease, Registry } from './assembly'
import { assemblyKey, fingerprint, isSame, type Fingerprint } from './fingerprint'
import type { Workshop } from './workshop'

/** An assembly, with a count of its users. The cache is one of them. */
class Held {
  readonly assembly: Assembly
  readonly fingerprint: Fingerprint
  readonly #close: () => void
  #users = 1

  constructor(assembly: Assembly, fingerprint: Fingerprint, close: () => void) {
    this.assembly = assembly
    this.fingerprint = fingerprint
    this.#close = close
  }

  lease(): Lease {
    let out = true
    this.#users += 1
    return {
      assembly: this.assembly,
      release: () => {
        if (out) this.drop()
        out = false
      },
    }
  }

  drop(): void {
    this.#users -= 1
    if (this.#users === 0) this.#close()
  }
}

export const maxAssemblies = 32

export class AssemblyRegistry implements Registry {
  readonly #workshop: Workshop
  readonly #catalogue: Catalogue
  readonly #cache = new LRUCache<string, Held>({ max: maxAssemblies, dispose: (held) => held.drop() })

  constructor(workshop: Workshop, catalogue: Catalogue) {
    this.#workshop = workshop
    this.#catalogue = catalogue
  }

  async acquire(request: AssemblyRequest): Promise<Lease> {
    const key = `${request.identity.id}/${assemblyKey(request.expertKey ?? entryAgentKey, request.resources)}`
    const scope = await this.#workshop.scope(request)
    // Taken before the tools are listed, so that a server started for them is not closed meanwhile.
    let letGo: (() => void) | null = this.#catalogue.hold(scope)
    try {
      const ingredients = await this.#workshop.gather(request, scope, scope)
      // Nothing below waits, which is why two first uses at once build once.
      const print = fingerprint(ingredients)
      const cached = this.#cache.get(key)
      if (cached && isSame(cached.fingerprint, print)) return cached.lease()

      const held = new Held(this.#workshop.assemble(ingredients), print, letGo)
      letGo = null
      this.#cache.set(key, held)
      return held.lease()
    } finally {
      letGo?.()
    }
  }

  close(): void {
    this.#cache.clear()
  }
}
