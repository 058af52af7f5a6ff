/** However often it is called while the work runs, the work runs once more afterwards. */
export function oneAtATime(work: () => Promise<void>): () => void {
  let running = false
  let again = false
  return function start(): void {
    again = running
    if (running) return
    running = true
    void work().finally(() => {
      running = false
      if (again) start()
    })
  }
}
