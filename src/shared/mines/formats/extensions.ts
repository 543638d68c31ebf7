/** Those of the files that open. They stand apart from the readers, which a launch does not load. */
export const OPENED_EXTENSIONS = ['kaboom', 'avf', 'rmv', 'evf', 'rawvf', 'mbf', 'abf', 'mine'] as const;

export type Extension = (typeof OPENED_EXTENSIONS)[number];
