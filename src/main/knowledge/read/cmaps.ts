/** A PDF whose font is not embedded, or has no Unicode table, names one of Adobe's character maps instead. */
const folder = '/node_modules/pdfjs-dist/cmaps/'
const dataUrls = import.meta.glob<string>('/node_modules/pdfjs-dist/cmaps/*.bcmap', {
  query: '?url&inline',
  import: 'default',
  eager: true,
  exhaustive: true,
})

export function characterMap(filename: string): Uint8Array {
  const base64 = dataUrls[`${folder}${filename}`]?.split(',')[1]
  if (!base64) throw new Error(`There is no character map named ${filename}`)
  return Uint8Array.fromBase64(base64)
}
