import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { strToU8, zipSync } from 'fflate'

/** The samples are invented. `handbook.pdf` embeds no font, so its Chinese can be read only through a CMap. */
export const samplePath = (name) => join(import.meta.dirname, 'samples', name)
export const sample = (name) => readFileSync(samplePath(name))

export const fileOf = (name, content = sample(name)) => ({
  name,
  base64: Buffer.from(content).toString('base64'),
})

export const add = (app, name, content, path) =>
  app.api('knowledge.addFile', { file: fileOf(name, content), path })
export const find = async (app, query) => (await app.api('knowledge.search', { query })).passages

export const leave =
  '# 休假制度\n\n## 年假\n\n工作满一年的员工每年享有五天带薪年假。\n\n## 病假\n\n病假超过两天须提供医院证明。\n'

export const paragraph = (text, style) =>
  `<w:p>${style ? `<w:pPr><w:pStyle w:val="${style}"/></w:pPr>` : ''}<w:r><w:t>${text}</w:t></w:r></w:p>`

export function wordFile(body) {
  const xml = `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`
  return Buffer.from(zipSync({ 'word/document.xml': strToU8(xml) }))
}

/** Node has no encoder for GBK, so its decoder is turned round. */
export function gbk(text) {
  const decoder = new TextDecoder('gbk')
  const codes = new Map()
  for (let code = 0xa1a1; code <= 0xf7fe; code += 1) {
    const bytes = [code >> 8, code & 0xff]
    codes.set(decoder.decode(Uint8Array.from(bytes)), bytes)
  }
  return Buffer.from([...text].flatMap((character) => codes.get(character) ?? character.charCodeAt(0)))
}
