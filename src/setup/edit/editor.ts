/** Puts Dongwo's part into one kind of user's file, and takes it out again. A missing file is empty text. */
export interface Editor {
  holds(text: string): boolean;
  /** Changes nothing that is already right. Throws an error that names what is wrong with the file. */
  add(text: string): string;
  /** What `remove` cannot tell about the text before `add`. No part of that text, which may hold secrets. */
  traits(original: string): string[];
  /** The exact inverse of `add`. */
  remove(text: string, traits: string[]): string;
}

export const newlineOf = (text: string): string => text.includes("\r\n") ? "\r\n" : "\n";
