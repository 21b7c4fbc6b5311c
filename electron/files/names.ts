/** File systems limit a name to 255 bytes, which is 85 Chinese characters. */
export function cutToBytes(text: string, most: number): string {
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(most)).read);
}

/** Windows takes these for devices, whatever extension follows. */
const reserved = /^(?:con|prn|aux|nul|(?:com|lpt)[\d¹²³])(?= *(?:\.|$))/i;

/** A name that is safe on every system, with room left for a number and an extension. */
export function safeFileName(name: string): string {
  const plain = name
    .replace(/[^\p{L}\p{N}\p{M}._ ()+,-]/gu, '_')
    .replace(/^\./, '_')
    .replace(reserved, '$&_');
  return cutToBytes(plain.slice(0, 150), 200) || '_';
}
