import { readEdge } from "../platform/files.ts";
import { textOf } from "../platform/json.ts";
import type { Payload } from "./host.ts";

const TAIL_BYTES = 1_048_576;

/** The last rows of the JSONL transcript that a payload names. A torn row is left out. */
export function lastRows({ transcript_path }: Payload): Payload[] {
  const tail = textOf(transcript_path) && readEdge(textOf(transcript_path), -TAIL_BYTES);
  return tail.split("\n").slice(-200).flatMap((line) => {
    try {
      return [Object(JSON.parse(line))];
    } catch {
      return [];
    }
  });
}
