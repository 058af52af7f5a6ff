/** `fetch failed` says nothing: the reason is in the innermost cause. */
export function rootCause(error: unknown): string {
  if (!(error instanceof Error)) return String(error)
  if (error.cause) return rootCause(error.cause)
  const { code } = error as NodeJS.ErrnoException
  return typeof code === 'string' && !error.message.includes(code)
    ? `${code} ${error.message}`.trim()
    : error.message
}
