import { constants, createCipheriv, createPublicKey, publicEncrypt, randomBytes } from 'node:crypto'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'

export const whereTheKeyIs = phrase(
  '请向管理员索取网页端的 VITE_APP_RSA_PUBLIC_KEY（不是后端配置里的 publicKey），填入登录页的高级设置或 DESKHAND_PUBLIC_KEY。',
  'Ask an administrator for the web front end’s VITE_APP_RSA_PUBLIC_KEY (not the publicKey in the backend’s configuration), and enter it in the advanced sign-in settings or as DESKHAND_PUBLIC_KEY.',
)

function seal(secret: string, publicKey: string): string {
  try {
    const der = Buffer.from(publicKey.replaceAll(/-----[A-Z ]+-----/g, ''), 'base64')
    const key = createPublicKey({ key: der, format: 'der', type: 'spki' })
    return publicEncrypt({ key, padding: constants.RSA_PKCS1_PADDING }, Buffer.from(btoa(secret))).toString(
      'base64',
    )
  } catch (cause) {
    throw new Problem(
      'wrong_key',
      phrase(
        `加密公钥不是有效的 RSA 公钥。${whereTheKeyIs.zh}`,
        `The encryption key is not an RSA public key. ${whereTheKeyIs.en}`,
      ),
      { cause },
    )
  }
}

/** The server's scheme: the body under AES, and that AES key under RSA in a header. */
export function encryptBody(json: string, publicKey: string): { body: string; sealedKey: string } {
  // The server handles the key as text, so it is made of letters and digits.
  const secret = randomBytes(16).toString('hex')
  const cipher = createCipheriv('aes-256-ecb', secret, null)
  const body = Buffer.concat([cipher.update(json), cipher.final()]).toString('base64')
  return { body, sealedKey: seal(secret, publicKey) }
}
