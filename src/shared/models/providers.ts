import { z } from 'zod'
import { phrase, verbatim, type Phrase } from '../phrase'

export const providerKeySchema = z.enum([
  'deepseek',
  'dashscope',
  'zhipu',
  'moonshot',
  'volcengine',
  'qianfan',
  'siliconflow',
  'openai',
  'azure',
  'gemini',
  'anthropic',
  'openrouter',
  'ollama',
  'lmstudio',
  'vllm',
  'llamacpp',
  'custom',
])
export type ProviderKey = z.infer<typeof providerKeySchema>

/** How much of JSON Schema a provider takes in a tool's parameters. */
export type SchemaDialect = 'full' | 'inlined' | 'basic'

export interface Provider {
  readonly name: Phrase
  /** A `local` server is one that the company or the person runs. */
  readonly kind: 'hosted' | 'local' | 'custom'
  /** Empty where each customer has an address of their own. */
  readonly baseUrl: string
  /** Assumed until the server or the person names the model's own. */
  readonly contextWindow: number
  readonly api?: 'responses'
  readonly schemas?: SchemaDialect
  readonly maxTools?: number
  /** It passes explicit cache marks on to the models that need them. */
  readonly cacheMarks?: boolean
  /** Its 429 is always a passing limit, even in the words that others use for an empty account. */
  readonly throttlesAsQuota?: boolean
}

function hosted(name: Phrase, baseUrl: string, rest: Partial<Provider> = {}): Provider {
  return { name, kind: 'hosted', baseUrl, contextWindow: 128_000, ...rest }
}

function local(name: string, port: number, contextWindow: number): Provider {
  return { name: verbatim(name), kind: 'local', baseUrl: `http://localhost:${port}/v1`, contextWindow }
}

export const providers: Readonly<Record<ProviderKey, Provider>> = {
  deepseek: hosted(verbatim('DeepSeek'), 'https://api.deepseek.com/v1', { maxTools: 128 }),
  dashscope: hosted(
    phrase('阿里云百炼（通义）', 'DashScope (Qwen)'),
    'https://dashscope.aliyuncs.com/compatible-mode/v1',
    { throttlesAsQuota: true },
  ),
  zhipu: hosted(phrase('智谱', 'Zhipu'), 'https://open.bigmodel.cn/api/paas/v4', { maxTools: 128 }),
  moonshot: hosted(phrase('月之暗面（Kimi）', 'Moonshot (Kimi)'), 'https://api.moonshot.cn/v1', {
    schemas: 'inlined',
    maxTools: 128,
  }),
  volcengine: hosted(phrase('火山方舟（豆包）', 'Volcengine'), 'https://ark.cn-beijing.volces.com/api/v3'),
  qianfan: hosted(phrase('百度千帆（文心）', 'Qianfan (ERNIE)'), 'https://qianfan.baidubce.com/v2', {
    contextWindow: 32_000,
  }),
  siliconflow: hosted(phrase('硅基流动', 'SiliconFlow'), 'https://api.siliconflow.cn/v1', {
    contextWindow: 32_000,
    maxTools: 128,
  }),
  openai: hosted(verbatim('OpenAI'), 'https://api.openai.com/v1', { api: 'responses', maxTools: 128 }),
  azure: hosted(verbatim('Azure OpenAI'), '', { maxTools: 128 }),
  gemini: hosted(verbatim('Gemini'), 'https://generativelanguage.googleapis.com/v1beta/openai', {
    schemas: 'basic',
  }),
  anthropic: hosted(verbatim('Anthropic'), 'https://api.anthropic.com/v1', { contextWindow: 200_000 }),
  openrouter: hosted(verbatim('OpenRouter'), 'https://openrouter.ai/api/v1', { cacheMarks: true }),
  ollama: local('Ollama', 11434, 4096),
  lmstudio: local('LM Studio', 1234, 4096),
  vllm: local('vLLM', 8000, 32_000),
  llamacpp: local('llama.cpp', 8080, 8192),
  custom: {
    name: phrase('其他（兼容 OpenAI）', 'Other (OpenAI-compatible)'),
    kind: 'custom',
    baseUrl: '',
    contextWindow: 32_000,
    cacheMarks: true,
  },
}

export function isAzure(url: URL): boolean {
  return /\.(openai|cognitiveservices|services\.ai)\.azure\.(com|cn|us)$/.test(url.hostname)
}

/** For an address that came with no preset: from the environment or the policy. */
export function providerAt(baseUrl: string): ProviderKey {
  const url = new URL(baseUrl)
  if (isAzure(url)) return 'azure'
  const hostedThere = (key: ProviderKey): boolean =>
    providers[key].kind === 'hosted' && providers[key].baseUrl.startsWith(`${url.origin}/`)
  return providerKeySchema.options.find(hostedThere) ?? 'custom'
}
