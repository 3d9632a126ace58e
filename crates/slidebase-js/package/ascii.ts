// Bytes as printable ASCII, which any bundler and any page's charset leave alone.
//
// Base64 would gzip a quarter larger, since it hides the bytes' repeats. Here a byte always has the
// same code: one character for the commonest bytes, and an escape and a character for the others.
// `build.mjs` writes the text, which starts with each byte's place in the order of how common it is.

/** None of these needs a backslash in a string, or could end a script. */
const DIGITS =
  "!#%&()*+,-./0123456789:;=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]^_abcdefghijklmnopqrstuvwxyz{|}~";
/** The digits from this one on are the escapes. */
const SINGLES = DIGITS.length - 2;

export function encode(bytes: Uint8Array): string {
  const counts = Array.from({ length: 256 }, (_, byte) => ({ byte, count: 0 }));
  for (const byte of bytes) (counts[byte] as { count: number }).count += 1;
  counts.sort((one, other) => other.count - one.count);
  const codes: string[] = [];
  for (const [place, { byte }] of counts.entries()) codes[byte] = codeOf(place);
  return codes.join("") + Array.from(bytes, (byte) => codes[byte]).join("");
}

function codeOf(place: number): string {
  if (place < SINGLES) return DIGITS.charAt(place);
  const beyond = place - SINGLES;
  const escapeDigit = SINGLES + Math.floor(beyond / DIGITS.length);
  return DIGITS.charAt(escapeDigit) + DIGITS.charAt(beyond % DIGITS.length);
}

export function decode(text: string): Uint8Array<ArrayBuffer> {
  const digitOf = new Uint8Array(128);
  for (let digit = 0; digit < DIGITS.length; digit++) digitOf[DIGITS.charCodeAt(digit)] = digit;
  const byteAt = new Uint8Array(256);
  const bytes = new Uint8Array(text.length);
  let codesRead = 0;
  for (let offset = 0; offset < text.length; codesRead++) {
    let place = digitOf[text.charCodeAt(offset++)] as number;
    if (place >= SINGLES) {
      const second = digitOf[text.charCodeAt(offset++)] as number;
      place = SINGLES + (place - SINGLES) * DIGITS.length + second;
    }
    if (codesRead < 256) byteAt[place] = codesRead;
    else bytes[codesRead - 256] = byteAt[place] as number;
  }
  return bytes.subarray(0, codesRead - 256);
}
