import { X509Certificate } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'

const pemBody = /(?<=-BEGIN CERTIFICATE-----)[^-]+/g

/** The certificates in a CA file, as PEM. Windows exports a single one as DER. */
export async function readCertificates(file: string): Promise<string[]> {
  try {
    const bytes = await readFile(file)
    const bodies = bytes.toString().match(pemBody)
    const certificates = bodies?.map((body) => Buffer.from(body, 'base64')) ?? [bytes]
    return certificates.map((der) => new X509Certificate(der).toString())
  } catch (error) {
    const cause = (error as Error).message
    const message = phrase(
      `无法从 CA 文件 ${file} 读取证书（${cause}）。请在网络设置中改用 PEM 或 DER 格式的证书文件，或清空该项。`,
      `No certificate can be read from the CA file ${file} (${cause}). In the network settings, name a PEM or DER certificate, or clear the field.`,
    )
    throw new Problem('bad_ca_file', message, { cause: error })
  }
}
