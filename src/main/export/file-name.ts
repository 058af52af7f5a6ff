/** What every system takes, and none hides. */
export function legalFileName(name: string): string {
  return name.replace(/[\\/:*?"<>|\p{Cc}]/gu, ' ').replace(/^[\s.]+|\s+$/g, '') || 'Deskhand'
}
