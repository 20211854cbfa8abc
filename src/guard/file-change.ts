/** A planned change, which setup shows or applies. */
export interface FileChange {
  path: string;
  /** Undefined deletes the file. */
  content: string | undefined;
  executable?: boolean;
}
