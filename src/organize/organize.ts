import { consolidate } from "../operations/consolidate.ts";
import type { Context } from "../store/context.ts";

export interface Organized {
  organizer: string;
  passages: number;
  promoted: number;
  retired: number;
}

export interface OrganizeOptions {
  onProgress?(step: string): void;
}

export async function organize(context: Context, _options: OrganizeOptions = {}): Promise<Organized> {
  let passages = 0;
  for (const store of context.workspace.stores) passages += (await consolidate(context, store)).head.cards.length;
  return { organizer: "none", passages, promoted: 0, retired: 0 };
}
