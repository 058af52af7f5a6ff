import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { Foundation } from '../foundation'
import type { EndpointInEffect } from './target'

export function secretName(endpointId: string): string {
  return `model:${endpointId}`
}

/** Copying a key from a page or a chat often brings along spaces and invisible characters. */
export function cleanKey(pasted: string): string {
  const key = pasted
    .replace(/\p{Cf}/gu, '')
    .trim()
    .replace(/^Bearer\s+/i, '')
  if (/^[!-~]*$/.test(key)) return key
  throw new Problem(
    'bad_model_key',
    phrase(
      'API 密钥中含有空格、换行或非英文字符。请从服务商处重新复制。',
      'The API key holds a space, a line break or a character that no key has. Copy it again from the provider.',
    ),
  )
}

export async function readKey(
  { host, secrets }: Pick<Foundation, 'host' | 'secrets'>,
  endpoint: EndpointInEffect,
): Promise<string | undefined> {
  if (!endpoint.keyFromEnvironment) {
    return endpoint.hasKey ? secrets.get(secretName(endpoint.id), endpoint.baseUrl) : undefined
  }
  const key = cleanKey(host.env.OPENAI_API_KEY ?? '')
  if (key) secrets.conceal(key)
  return key
}
