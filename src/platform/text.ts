const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { fatal: true });

export const encode = (text: string): Uint8Array => encoder.encode(text);

/** Drops a BOM, and throws a TypeError when the bytes are not UTF-8. */
export const decode = (bytes: Uint8Array): string => decoder.decode(bytes);

export const byteLength = (text: string): number => encode(text).length;

export const oneLine = (text: string): string => text.replace(/[\s\u0085]+/g, " ").trim();

export function shorten(text: string, length: number): string {
  const characters = [...text];
  return characters.length > length ? characters.slice(0, length - 1).join("") + "…" : text;
}

export const words = (text: string): string[] => text ? text.split(" ") : [];

export const messageOf = (error: unknown): string => oneLine(error instanceof Error ? error.message : String(error));

export function concatenate(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  parts.reduce((offset, part) => (whole.set(part, offset), offset + part.length), 0);
  return whole;
}
