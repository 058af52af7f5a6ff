/** The day as YYYY-MM-DD, by this computer's calendar. */
export function dayOf(time: number): string {
  const date = new Date(time)
  return new Date(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate())).toISOString().slice(0, 10)
}

/** The midnight at which a day began. */
export function startOfDay(daysAgo: number): number {
  const now = new Date()
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo).getTime()
}
