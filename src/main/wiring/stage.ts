/** Some parts of the core, built from those of earlier stages and never of later ones. */
export interface Stage {
  /** In the order in which they close. */
  readonly toClose: readonly { close(): unknown }[]
}

/** The last stage closes first, while all that it stands on is still open. */
export async function closeStages(stages: readonly Stage[]): Promise<void> {
  for (const part of stages.toReversed().flatMap(({ toClose }) => toClose)) await part.close()
}
