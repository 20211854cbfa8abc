let path = "";

/** The running `dongwo.ts`. The entry names it, as the built file's modules have no `import.meta`. */
export const scriptPath = (): string => path;

export function setScriptPath(entry: string): void {
  path = entry;
}
