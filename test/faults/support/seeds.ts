/** `--mode full` runs the whole set. FAULT_SEED chooses other kills and other inputs. */
export const isFullSet = import.meta.env.MODE === 'full'
export const seed = Number(process.env.FAULT_SEED ?? 1)

/** For fast-check. */
export const fuzzing = { seed, numRuns: isFullSet ? 5000 : 150 }
