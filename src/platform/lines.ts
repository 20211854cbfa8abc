/**
 * Splits a byte stream into lines, holding at most `limit` characters of one. A longer line comes as `undefined`.
 * Lines come in batches, since awaiting each costs more than reading it.
 */
export async function* lineBatches(
  chunks: AsyncIterable<Uint8Array>,
  limit: number,
): AsyncGenerator<(string | undefined)[]> {
  const decoder = new TextDecoder();
  let start: string | undefined = "";
  const joined = (rest: string): string | undefined =>
    start === undefined || start.length + rest.length > limit ? undefined : start + rest;
  for await (const chunk of chunks) {
    const pieces = decoder.decode(chunk, { stream: true }).split("\n");
    const unfinished = pieces.pop()!;
    const lines = pieces.map((piece) => {
      const line = joined(piece);
      start = "";
      return line;
    });
    start = joined(unfinished);
    if (lines.length) yield lines;
  }
  if (start !== "") yield [start];
}
