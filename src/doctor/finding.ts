/** Only an `error` makes `doctor` exit with 1. */
export type Level = "ok" | "note" | "warning" | "error";

export interface Finding {
  level: Level;
  /** What it is about, such as `store` or an agent's name. */
  topic: string;
  message: string;
}
