/** JSON as the part of a link after its `#`, which never reaches a server. */
import { base64urlnopad } from '@scure/base';
import { Refusal } from '../rules/core/refusal.ts';
import { LIMITS, megabytes } from './limits.ts';
import { parseJson } from './untrusted.ts';

export async function pack(value: unknown): Promise<string> {
  const json = new Blob([JSON.stringify(value)]);
  const bytes = await new Response(json.stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer();
  const packed = base64urlnopad.encode(new Uint8Array(bytes));
  if (json.size > LIMITS.linkBytes || packed.length > LIMITS.linkCharacters)
    throw new Refusal('It is too large for a link. Send it as a file.');
  return packed;
}

/** The result is still unchecked. Deflate's checksum catches a link that was cut or mistyped. */
export async function unpack(pasted: string): Promise<unknown> {
  // A link in a message is often followed by a full stop or a bracket, which comes along with it.
  const packed = pasted.match(/^[\w-]*/)?.[0] ?? '';
  if (packed.length > LIMITS.linkCharacters)
    throw new Refusal(
      `It is longer than the ${LIMITS.linkCharacters.toLocaleString('en')} characters that a link may have.`,
    );
  let size = 0;
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > LIMITS.linkBytes) output.error();
      else output.enqueue(chunk);
    },
  });
  let json: string;
  try {
    const bytes = base64urlnopad.decode(packed) as Uint8Array<ArrayBuffer>;
    json = await new Response(
      new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).pipeThrough(meter),
    ).text();
  } catch {
    if (size > LIMITS.linkBytes)
      throw new Refusal(`It unpacks to more than the ${megabytes(LIMITS.linkBytes)} that a link may hold.`);
    throw new Refusal('It has been cut short or altered. Ask for the link again, or for a file.');
  }
  return parseJson(json);
}
