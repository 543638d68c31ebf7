/** Why something cannot be opened. */
export interface Refusal {
  readonly type: 'refused';
  /** A sentence for the player. */
  readonly reason: string;
}

class RefusalError extends Error {}

/** Ends the reading that `orRefusal` began. */
export function refuse(reason: string): never {
  throw new RefusalError(reason);
}

export function damaged(cause: string): never {
  return refuse(`The file is damaged: ${cause}.`);
}

export function cutShort(part: string): never {
  return refuse(`The file is cut short: it ends in its ${part}.`);
}

export function orRefusal<Result>(read: () => Result): Result | Refusal {
  try {
    return read();
  } catch (error) {
    if (error instanceof RefusalError) return { type: 'refused', reason: error.message };
    throw error;
  }
}
