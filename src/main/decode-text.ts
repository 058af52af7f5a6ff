import { analyse } from 'chardet'

/**
 * What Notepad and Excel write for our users. Among all encodings, a short Chinese file passes for Latin-1, and
 * Big5 scores 10 for any bytes that it could hold.
 */
const isExpected = ({ name, confidence }: { name: string; confidence: number }): boolean =>
  /^(?:UTF-8|UTF-16|GB18030)/.test(name) || (name === 'Big5' && confidence > 10)

/** Throws for bytes that are not text. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(analyse(bytes).find(isExpected)?.name, { fatal: true }).decode(bytes)
}
