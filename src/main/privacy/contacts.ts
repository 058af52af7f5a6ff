/** The first letter of `\n` in JSON is no part of an address. */
const emailAddress = /(?!(?<=\\)[nrt])[\w.%+-]{1,64}@(?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,24}/gi

const phoneForms = [
  /(?<=\D|^|(?<!\d)(?:00)?86)1[3-9]\d(?:[ -]?\d{4}){2}/, // mobile
  /(?<!\d)(?:0\d{2,3}[ -]|\(0\d{2,3}\) ?)\d{3,4}[ -]?\d{4}/, // landline, with its area code
  /(?<!\d)[48]00-\d{3,4}-\d{3,4}/, // service line
  /(?<!\w)\+(?!86)\d(?:[ ()-]{0,2}\d){7,14}/, // abroad
]
const phoneNumber = new RegExp(`(?:${phoneForms.map(({ source }) => source).join('|')})(?!\\d)`, 'g')

/** A field that is named for a phone holds one in whatever form, also in JSON within a JSON string. */
const phoneField = /(?:phone|mobile|tel|fax)(?:_?(?:number|no))?\\*":\s*\\*"?([^"\\,}]+)/gi
const digits = /\d(?:[ ()-]{0,2}\d){6,19}/g

/** The phone numbers and e-mail addresses in a text. */
export function contactsIn(text: string): string[] {
  const inFields = Array.from(text.matchAll(phoneField), ([, value = '']) => value.match(digits) ?? [])
  const addresses = text.includes('@') ? text.match(emailAddress) : null
  return [...(addresses ?? []), ...(text.match(phoneNumber) ?? []), ...inFields.flat()]
}

const reach = 150

/** Moves a cut back to the start of a contact that it would split: half of one would not be known, and get out. */
export function cutBeforeContact(text: string, at: number): number {
  const from = Math.max(0, at - reach)
  const around = text.slice(from, at + reach)
  const starts = contactsIn(around).flatMap((contact) => {
    const start = around.lastIndexOf(contact, at - from - 1)
    return start >= 0 && from + start + contact.length > at ? [from + start] : []
  })
  return Math.min(at, ...starts)
}
