import { posix } from 'node:path'
import { unzipSync } from 'fflate'
import { phrase } from '@shared/phrase'
import { patternSchema } from '@shared/rule'
import { skillSchema, type Skill } from '@shared/skill'
import { parseOrRefuse } from '../../validation'
import { note, type Arrival } from './arrival'
import { badFile, maxImportBytes, requireSize, textOf, type BroughtFile } from '../../brought-file'
import { readSkillFile } from './skill-file'

const isZip = (path: string): boolean => /\.(zip|skill)$/i.test(path)
const isSkillFile = (path: string): boolean => /(^|\/)skill\.md$/i.test(path)
const isClutter = (path: string): boolean =>
  /(^|\/)(\.[^./]|__MACOSX\/|(Thumbs\.db|desktop\.ini)$)|\/$/i.test(path)
const isScript = (path: string): boolean =>
  /(^|\/)scripts\/|\.(py|[cm]?js|ts|sh|bash|ps1|bat|cmd|rb|pl|exe)$/i.test(path)
const isText = (path: string): boolean => /\.(md|markdown|txt|json|ya?ml|[ct]sv|xml|html?)$/i.test(path)

/** Only text is unpacked. Any other file keeps its name, for the review, and no bytes. */
function unzip({ path: archive, bytes }: BroughtFile): BroughtFile[] {
  const names: string[] = []
  let size = 0
  let texts: Record<string, Uint8Array>
  try {
    texts = unzipSync(bytes, {
      filter({ name, originalSize }) {
        names.push(name)
        size += isText(name) ? originalSize : 0
        return isText(name) && size <= maxImportBytes
      },
    })
  } catch {
    throw badFile(
      archive,
      phrase(
        '无法解压：文件已损坏、已加密或不是 zip。请解压后导入文件夹。',
        'it is damaged, encrypted or not a zip. Unpack it yourself, and import the folder.',
      ),
    )
  }
  requireSize(archive, size)
  return names.map((name) => ({
    path: posix.join(archive, name.replaceAll('\\', '/')),
    bytes: texts[name] ?? new Uint8Array(),
  }))
}

function referenceOf(file: BroughtFile, folder: string): Skill['files'][number] {
  const path = posix.relative(folder, file.path)
  // A zip that does not mark its names as UTF-8 yields one Latin-1 character for each of their bytes.
  if (/\.(zip|skill)\//i.test(file.path) && /[\x80-\xff]{2}/.test(path)) {
    throw badFile(
      file.path,
      phrase(
        'zip 中的文件名未标记为 UTF-8，无法正确读出。请解压后导入文件夹。',
        'the zip does not mark this name as UTF-8, so it cannot be read. Unpack it yourself, and import the folder.',
      ),
    )
  }
  return { path, text: textOf(file) }
}

function filesOf(brought: readonly BroughtFile[]): { heads: BroughtFile[]; others: BroughtFile[] } {
  const [only] = brought
  // A download may have been renamed, to `SKILL (1).md` say.
  if (only && brought.length === 1 && !isZip(only.path)) return { heads: [only], others: [] }

  const files = brought
    .flatMap((file) => (isZip(file.path) && !file.path.includes('/') ? unzip(file) : file))
    .filter(({ path }) => !isClutter(path.slice(path.indexOf('/') + 1)))
    .toSorted((a, b) => (a.path < b.path ? -1 : 1))
  const heads = files.filter(({ path }) => isSkillFile(path))
  if (heads.length > 0) return { heads, others: files.filter(({ path }) => !isSkillFile(path)) }
  throw badFile(
    only?.path.split('/')[0] ?? '',
    phrase(
      '其中没有 SKILL.md。请选择包含它的文件夹或 zip。',
      'it holds no SKILL.md. Choose the folder or zip that has one.',
    ),
  )
}

/** The nearest of these folders that holds the path. */
function folderOf(path: string, folders: ReadonlyMap<string, unknown>): string | undefined {
  let folder = posix.dirname(path)
  while (!folders.has(folder) && folder !== posix.dirname(folder)) folder = posix.dirname(folder)
  return folders.has(folder) ? folder : undefined
}

interface Sorted {
  /** By the folder of their skill. */
  readonly references: ReadonlyMap<string, BroughtFile[]>
  readonly scripts: string[]
  readonly leftOut: string[]
}

function sortFiles(heads: readonly BroughtFile[], others: readonly BroughtFile[]): Sorted {
  const references = new Map<string, BroughtFile[]>(heads.map(({ path }) => [posix.dirname(path), []]))
  const scripts: string[] = []
  const leftOut: string[] = []
  for (const file of others) {
    const folder = folderOf(file.path, references)
    if (isScript(posix.relative(folder ?? '.', file.path))) scripts.push(file.path)
    else if (folder && isText(file.path)) references.get(folder)?.push(file)
    else leftOut.push(file.path)
  }
  return { references, scripts, leftOut }
}

/** From a SKILL.md, or from a folder or a zip with any number of them. */
export function readSkills(brought: readonly BroughtFile[]): Arrival {
  const { heads, others } = filesOf(brought)
  const { references, scripts, leftOut } = sortFiles(heads, others)

  const asked: string[] = []
  const skills = new Map<string, Skill>()
  for (const head of heads) {
    const { allowedTools, ...skill } = readSkillFile(head)
    if (skills.has(skill.name)) {
      throw badFile(
        head.path,
        phrase(`name：另一个技能也叫 ${skill.name}。`, `name: another skill is also called ${skill.name}.`),
      )
    }
    const folder = posix.dirname(head.path)
    const files = (references.get(folder) ?? []).map((file) => referenceOf(file, folder))
    const tools = allowedTools.filter((tool) => patternSchema.safeParse(tool).success)
    skills.set(skill.name, parseOrRefuse(skillSchema, { ...skill, tools, files }, 'bad_file', head.path))
    asked.push(...allowedTools.map((tool) => `${skill.name}: ${tool}`))
  }

  const notes = [...note('skill_tools', asked), ...note('script', scripts), ...note('left_out', leftOut)]
  return { agents: [], packs: [], skills: [...skills.values()], operations: [], notes }
}
