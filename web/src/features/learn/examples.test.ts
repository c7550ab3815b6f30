/** Each example is checked against OpenSSL, so that a slip in copying it cannot pass for the standard's word. */
import { createCipheriv, createHmac } from 'node:crypto';
import { expect, test } from 'vitest';
import * as examples from './examples.ts';
import { nodeSeal } from './lessons.test-support.ts';

const bytes = (text) => Buffer.from(text.replaceAll(' ', ''), 'hex');

test.each([
  ['AES', ({ key, block }) => nodeSeal('ECB', key, null, block).slice(0, 16)],
  ['CBC', ({ key, iv, message }) => nodeSeal('CBC', key, iv, message).slice(0, 32)],
  [
    'GCM',
    ({ key, nonce, message, header }) => nodeSeal('GCM', key, nonce, message, header).slice(-16),
  ],
  ['HMAC', ({ key, message }) => createHmac('sha256', key).update(message).digest()],
  [
    'CHACHA',
    ({ key, nonce }) =>
      createCipheriv('chacha20', key, Buffer.concat([bytes('01000000'), nonce])).update(
        Buffer.alloc(16),
      ),
  ],
])('%s', (name, compute) => {
  const example = examples[`${name}_EXAMPLE`];
  const inputs = Object.fromEntries(
    Object.entries(example).map(([field, text]) => [field, bytes(text)]),
  );
  expect(Buffer.from(compute(inputs)).toString('hex')).toBe(example.result);
});
