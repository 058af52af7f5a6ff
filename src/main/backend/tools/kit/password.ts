import { randomInt } from 'node:crypto'

/** No look-alikes, since it is read off a screen, and no angle brackets, which the backend deletes. */
const alphabets = ['ABCDEFGHJKLMNPQRSTUVWXYZ', 'abcdefghijkmnpqrstuvwxyz', '23456789', '@$!%*?&']
const characters = alphabets.join('')
const length = 16

/** Holds a character of every kind, as password rules tend to demand. */
export function randomPassword(): string {
  for (;;) {
    const drawn = Array.from({ length }, () => characters.charAt(randomInt(characters.length)))
    if (alphabets.every((alphabet) => drawn.some((one) => alphabet.includes(one)))) return drawn.join('')
  }
}
