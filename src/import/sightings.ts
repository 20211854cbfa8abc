// One sentence can be seen three times: in a history file, in a transcript, and by the hook as it was typed.
import { fingerprintOf } from "../records/record.ts";

/** Clocks that saw the same keystroke differ by less than this. */
const MOMENT_MS = 5000;

/** Pairs sightings one to one, so that a sentence that was really said twice still counts twice. */
export class Sightings {
  #unpaired = new Map<string, { paired: boolean }[]>();

  add(content: string, session: string, instant: number): void {
    const [sighting, fingerprint] = [{ paired: false }, fingerprintOf(content)];
    for (const key of [`${fingerprint} ${session}`, `${fingerprint}@${Math.floor(instant / MOMENT_MS)}`]) {
      this.#unpaired.get(key)?.push(sighting) ?? this.#unpaired.set(key, [sighting]);
    }
  }

  /** Whether the sentence was seen in that conversation or, as a fork or an old file lacks the id, at that moment. */
  pair(content: string, session: string, instant: number): boolean {
    const [fingerprint, moment] = [fingerprintOf(content), Math.floor(instant / MOMENT_MS)];
    const keys = [`${fingerprint} ${session}`, ...[0, -1, 1].map((step) => `${fingerprint}@${moment + step}`)];
    return keys.some((key) => {
      const sightings = this.#unpaired.get(key) ?? [];
      while (sightings.at(-1)?.paired) sightings.pop();
      const sighting = sightings.pop();
      return sighting !== undefined && (sighting.paired = true);
    });
  }
}
