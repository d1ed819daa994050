import type { Replay } from '@longbar/match';

function through(content: BlobPart, stream: CompressionStream | DecompressionStream): Response {
  return new Response(new Blob([content]).stream().pipeThrough(stream));
}

/** A replay as a text for an attribute: its JSON, deflated, in Base64. */
export async function packReplay(replay: Replay): Promise<string> {
  const bytes = await through(JSON.stringify(replay), new CompressionStream('deflate')).arrayBuffer();
  return btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(''));
}

export function unpackReplay(text: string): Promise<Replay> {
  const bytes = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  return through(bytes, new DecompressionStream('deflate')).json();
}
