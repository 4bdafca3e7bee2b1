export const EXIT = { ok: 0, gateFailed: 1, usage: 2, notScored: 3, interrupted: 130 } as const;
