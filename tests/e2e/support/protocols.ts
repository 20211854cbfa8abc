// One streamed answer in each model API. `tool` is `{ name, input, namespace? }`; `id` is unique.
const named = (events) => events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
const unnamed = (events) => events.map((event) => `data: ${JSON.stringify(event)}\n\n`);

/** Clients must put a reply together from several pieces. */
const halves = (text) => [text.slice(0, text.length >> 1), text.slice(text.length >> 1)];

function messages({ text, tool }, id, { model }) {
  const usage = { input_tokens: 1, output_tokens: 1 };
  const content_block = tool ? { type: "tool_use", id, name: tool.name, input: {} } : { type: "text", text: "" };
  const deltas = tool
    ? [{ type: "input_json_delta", partial_json: JSON.stringify(tool.input) }]
    : halves(text).map((text) => ({ type: "text_delta", text }));
  return named([
    { type: "message_start", message: { id, type: "message", role: "assistant", model, content: [], usage } },
    { type: "content_block_start", index: 0, content_block },
    ...deltas.map((delta) => ({ type: "content_block_delta", index: 0, delta })),
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason: tool ? "tool_use" : "end_turn" }, usage },
    { type: "message_stop" },
  ]);
}

function responses({ text, tool }, id) {
  const { name, namespace, input } = tool ?? {};
  const item = tool
    ? { type: "function_call", call_id: id, name, namespace, arguments: JSON.stringify(input) }
    : { type: "message", id, role: "assistant", content: [{ type: "output_text", text }] };
  return named([
    { type: "response.created", response: { id } },
    { type: "response.output_item.done", item },
    { type: "response.completed", response: { id, usage: { input_tokens: 1, output_tokens: 1, total_tokens: 2 } } },
  ]);
}

function chatCompletions({ text, tool }, id, { model }) {
  const chunk = (delta, finish_reason = null) => ({
    id,
    object: "chat.completion.chunk",
    created: 0,
    model,
    choices: [{ index: 0, delta: { role: "assistant", ...delta }, finish_reason }],
  });
  const call = tool && { name: tool.name, arguments: JSON.stringify(tool.input) };
  const body = tool
    ? [chunk({ tool_calls: [{ index: 0, id, type: "function", function: call }] })]
    : halves(text).map((content) => chunk({ content }));
  const usage = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 };
  return [...unnamed([...body, { ...chunk({}, tool ? "tool_calls" : "stop"), usage }]), "data: [DONE]\n\n"];
}

function generateContent({ text, tool }) {
  const parts = tool
    ? [{ functionCall: { name: tool.name, args: tool.input } }]
    : halves(text).map((text) => ({ text }));
  return unnamed(parts.map((part, i) => ({
    candidates: [{ content: { role: "model", parts: [part] }, finishReason: parts[i + 1] ? undefined : "STOP" }],
    usageMetadata: { promptTokenCount: 1, candidatesTokenCount: 1, totalTokenCount: 2 },
  })));
}

/** By the end of the request's path. */
export const PROTOCOLS = {
  "/messages": messages,
  "/responses": responses,
  "/chat/completions": chatCompletions,
  ":streamGenerateContent": generateContent,
};
