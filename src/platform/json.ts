// Parsed JSON and YAML come from other programs, so any value may be of any type.

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const textOf = (value: unknown): string => typeof value === "string" ? value : "";
