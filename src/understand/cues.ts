/** Whether a prompt is worth loading the extractor for. */
export function mayTeach(prompt: string): boolean {
  return /always|never|from now on|going forward|prefer|remember|forget|以后|一律|记住|我希望|忘掉/.test(
    prompt.toLowerCase(),
  );
}
