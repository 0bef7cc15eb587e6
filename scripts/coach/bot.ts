// The Blocks opponent at full strength, on standard input and output. See docs/maintaining/blocks-engine.md.
import { createInterface } from 'node:readline';
import { Conversation, INFO, parseMessage } from './blocks/conversation';

const conversation = new Conversation();
console.log(JSON.stringify(INFO));

for await (const text of createInterface({ input: process.stdin })) {
  const line = text.trim();
  if (!line) continue;
  const message = parseMessage(line);
  if (message.ok && message.value?.type === 'quit') break;
  const reply = message.ok ? message.value && conversation.hear(message.value) : message;
  if (reply?.ok === false) console.error(`Ignored a message: ${reply.problem}`);
  else if (reply?.value) console.log(JSON.stringify(reply.value));
}
// A frontend may keep its end open after `quit`.
process.stdin.destroy();
