import { deflateSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { wordFile } from '../main/knowledge/support'
import { saved, startCapped } from './support/caps'

async function imported(paths, env = {}, gigabytes = undefined) {
  return (await startCapped(['knowledge', 'add', ...paths, '--json'], env, gigabytes).finished).json
}

const small = () => saved('small.txt', 'A short note.')

/** One page, whose content unpacks to 2 GB of spaces. */
function pdfOfSpaces() {
  const runOf128Spaces = Buffer.from([129, 32])
  const stream = deflateSync(Buffer.alloc(32e6, runOf128Spaces))
  const head = `%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 9 9]/Resources<<>>/Contents 4 0 R>> endobj
4 0 obj <</Length ${stream.length}/Filter[/FlateDecode/RunLengthDecode]>> stream\n`
  return Buffer.concat([
    Buffer.from(head),
    stream,
    Buffer.from('\nendstream endobj\ntrailer <</Root 1 0 R>>'),
  ])
}

describe.skipIf(process.platform === 'win32')('the document reader', () => {
  test.each([
    ['objects', () => saved('a.docx', wordFile('<w:p/>'.repeat(1e7))), 2],
    // The process must have room to pass 1 GB, and for a buffer to double.
    ['buffers', () => saved('a.pdf', pdfOfSpaces()), 5],
  ])('gives a file up when its %s fill the memory, and reads the next', async (_, path, gigabytes) => {
    expect(await imported([path(), small()], {}, gigabytes)).toMatchObject([
      { status: 'failed', error: expect.stringContaining('1024 MB of memory') },
      { status: 'added' },
    ])
  })

  test('gives a file up after 120 seconds', async () => {
    const fastClock = saved(
      'clock.cjs',
      'const now = performance.now.bind(performance); performance.now = () => now() * 500',
    )
    const slow = saved('a.html', '<b></b>'.repeat(7e6))
    expect(await imported([slow], { NODE_OPTIONS: `--require "${fastClock}"` })).toMatchObject([
      { status: 'failed', error: expect.stringContaining('within 120 seconds') },
    ])
  })

  test.each([
    ['3 million characters with no break', 'a.txt', '长'.repeat(3e6), 5000],
    ['a long heading over a long text', 'a.md', `# ${'title '.repeat(3e4)}\n\n${'Word. '.repeat(3e5)}`, 1101],
    ['pictures that never end', 'a.md', '(data:'.repeat(3e5), 1000],
  ])('stays under the caps for %s', async (_, name, text, passages) => {
    expect(await imported([saved(name, text)])).toMatchObject([{ status: 'added', passages }])
  })
})
