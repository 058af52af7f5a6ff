import { variablePattern } from './variables'

const endings = 'key|token|secret|passw(?:or)?d|passphrase|pwd|credentials?|cookie|signature|密码|密钥|令牌'
const wholeWords = 'pass|pw|auth|authorization|bearer|pat|ak|sk|sig|pin|dsn'
const secretWord = new RegExp(`(?:${endings}|^(?:${wholeWords}))\\d*$`, 'i')
/** `AUTH_MODE` and `TOKEN_URL` are about a secret, and hold none. */
const aboutWord = /^(?:mode|type|method|url|uri|endpoint|file|path|dir|name|header|enabled|limit)$/i
const filePath = /^(?:[/~]|\.\.?[\\/]|[a-z]:[\\/]|\\\\)/i

const likelyName = `(?<![\\w{-]|\\$\\{\\w+:)([\\w-]{0,40}(?:${endings}|${wholeWords})[\\w-]{0,40})`
const quote = `\\\\?["']?`
const assignment = new RegExp(
  `${likelyName}(${quote}\\s*[=:]\\s*${quote})(?!Bearer\\b|Basic\\b)([^\\s"'&;\\\\]+)`,
  'gi',
)
const flagWithValue = new RegExp(`(?=--)${likelyName}(\\s+${quote})(?!-)([^\\s"']+)`, 'gi')
const afterScheme = /(?<=\b(?:Bearer|Basic) )[^\s"']+/gi
const addressPassword = /(?<=:\/\/[^\s/:@]{0,200}:)[^\s/]+(?=@)/g
/** Not a commit or an image digest, which follow `@`, `#` or `sha256:`. */
const longWord = /(?<![\w@#-]|sha256:)[\w-]{14,}/g
const knownKey =
  /^(?:sk|pk|gh[pousr]|github_pat|glpat|xox[a-z])[_-]|^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i

/** A variable that is read at each start is no secret itself. */
export function holdsValue(text: string): boolean {
  return !/^(?:Bearer|Basic)?\s*$/i.test(text.replace(variablePattern, '$2'))
}

/** Whether the name of a variable, a header or a flag says that this value is a secret. */
export function isNamedSecret(name: string, value: string): boolean {
  const words = name.split(/[_-]+|(?<=[a-z])(?=[A-Z])/).filter(Boolean)
  const named =
    words.some((word) => secretWord.test(word)) && words[0] !== 'no' && !aboutWord.test(words.at(-1) ?? '')
  const isFile = filePath.test(value) && /\.\w{2,5}$/.test(value)
  return named && !isFile && !/^(?:true|false)$/i.test(value)
}

/** A key that nothing names, such as the one in a hosted server's address. */
function isRandom(word: string): boolean {
  return knownKey.test(word) || word.split(/[_-]/).some((run) => run.length >= 14 && /\d[a-z]+\d/i.test(run))
}

/** Hands `hide` each secret that can be told by its name or its shape. */
export function replaceSecrets(text: string, hide: (secret: string) => string): string {
  const ifNamed = (whole: string, name: string, between: string, value: string): string =>
    isNamedSecret(name, value) ? name + between + hide(value) : whole
  const masked = text
    .replace(addressPassword, hide)
    .replace(afterScheme, hide)
    .replace(assignment, ifNamed)
    .replace(flagWithValue, ifNamed)
  return filePath.test(text)
    ? masked
    : masked.replace(longWord, (word) => (isRandom(word) ? hide(word) : word))
}
