import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { ModelClient } from '../models/model-client'

/** Stands where no model is set up, so that all that needs none still works. */
export const noModel: ModelClient = {
  fingerprint: 'none',
  contextWindow: 1_000_000,
  companyOwned: true,
  async complete() {
    throw new Problem(
      'no_model',
      phrase(
        '还没有连接模型。请在「设置 → 模型」中连接一个，或设置 OPENAI_BASE_URL、OPENAI_API_KEY 和 DESKHAND_MODEL。',
        'No model is connected. Connect one in Settings → Models, or set OPENAI_BASE_URL, OPENAI_API_KEY and DESKHAND_MODEL.',
      ),
    )
  },
}
