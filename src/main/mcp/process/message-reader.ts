import { maxMessageBytes } from '../session'

const maxAttemptsPerLine = 20

function parseMessage(text: string): object | undefined {
  try {
    const value = JSON.parse(text) as object
    return 'jsonrpc' in value ? value : undefined
  } catch {
    return undefined
  }
}

interface Listener {
  message(message: object): void
  stray(text: string): void
  /** More than the limit has come since the last message. */
  overflow(): void
}

/** Takes a server's standard output, which should be a message per line and is often not only that. */
export function messageReader(listener: Listener): (chunk: string) => void {
  let unfinished = ''
  let sinceMessage = 0

  function readLine(line: string): void {
    // Text printed with no newline runs into the next message, so that may start anywhere.
    let start = line.includes('"jsonrpc"') ? line.indexOf('{') : -1
    for (let attempt = 0; start >= 0 && attempt < maxAttemptsPerLine; attempt++) {
      const message = parseMessage(line.slice(start))
      if (message) {
        sinceMessage = 0
        if (start > 0) listener.stray(line.slice(0, start))
        return listener.message(message)
      }
      start = line.indexOf('{', start + 1)
    }
    if (line.trim()) listener.stray(line)
  }

  return (chunk) => {
    sinceMessage += Buffer.byteLength(chunk)
    if (sinceMessage > maxMessageBytes) return listener.overflow()
    const lines = chunk.split('\n')
    lines[0] = unfinished + lines[0]
    unfinished = lines.pop() ?? ''
    lines.forEach(readLine)
  }
}
