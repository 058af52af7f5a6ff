import type { Identity } from '@shared/identity'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { Decision } from '@shared/rule'
import type { Foundation } from '../foundation'
import { deleteRule, listRules, saveRule, type StoredRule } from '../store/rules'
import type { Catalogue } from './catalogue'
import { policyRules, type ScopedRule } from './rules'

type Parts = Pick<Foundation, 'db' | 'events' | 'policy'> & { catalogue: Catalogue }

/** The rules that hold for every agent: the policy's and the person's own. */
export class RuleBook {
  readonly #parts: Parts

  constructor(parts: Parts) {
    this.#parts = parts
  }

  personal(identity: Identity): Promise<StoredRule[]> {
    return listRules(this.#parts.db, identity)
  }

  async all(identity: Identity): Promise<ScopedRule[]> {
    const owner = phrase('你自己', 'your own settings')
    const personal = (await this.personal(identity)).map((rule): ScopedRule => ({
      ...rule,
      scope: 'personal',
      owner,
    }))
    return [...policyRules(this.#parts.policy.deniedTools), ...personal]
  }

  async set(identity: Identity, pattern: string, decision: Decision | null): Promise<void> {
    const { db, events, catalogue } = this.#parts
    if (decision === null) {
      await deleteRule(db, identity, pattern)
      return events.changed('catalogue', identity)
    }
    const tool = (await catalogue.list(null)).find(({ name }) => name === pattern)
    if (decision === 'allow' && tool?.effect === 'write') {
      throw new Problem(
        'write_always_asks',
        phrase(
          '对后台的每一次修改都需要确认，不能设为始终允许。',
          'Every write to the backend asks, and cannot be set to always allow.',
        ),
      )
    }
    await this.save(identity, { pattern, decision, definitionHash: tool?.definitionHash ?? null })
  }

  async save(identity: Identity, rule: StoredRule): Promise<void> {
    await saveRule(this.#parts.db, identity, rule)
    this.#parts.events.changed('catalogue', identity)
  }
}
