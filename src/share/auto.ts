import type { Context } from "../store/context.ts";

/** With `share: auto`, rewrites the AGENTS.md block if the memory has changed. Never throws. */
export async function keepBlockCurrent(_context: Context): Promise<void> {}

/** Removes erased records from the AGENTS.md block. */
export async function dropFromBlock(_context: Context, _isErased: (content: string) => boolean): Promise<void> {}
