/** Where a secret is kept or what stands in for it, as opposed to the secret. */
const REFERENCE =
  /^(?:\$\{|\$\(|\$[A-Z_][A-Z0-9_]*(?![a-z!@#$%^*\w])|\$[a-z_:]+$|\$env:|%\w+%|%[sv]$|\{\{|\{[\w.]*\}|<[^>]*(?:>|$)|[~.]{0,2}\/[\w.-]+\/|[~.]{1,2}\/|[A-Za-z]:\\|[a-z]{2,10}:\/\/|\.[a-z]+(?:\.[a-z]+)*$|--?[a-z-]+$|[[{(|>]+$|\[\])/;
const CODE =
  /^(?:[A-Za-z_][\w.:]*[([<](?:$|["'\w)\]$])(?=$|.*[)\]>]|[A-Za-z_.]*$)|[A-Za-z_][\w.]*\($|(?:process|os|env|self|this|req|request|config|settings|secrets|vars?|import|Deno|ctx|args|opts|options|props|user|form|data)\.[A-Za-z_]|[A-Z]+(?:_[A-Z]+\d?)+$|[\w./-]+\.(?:json|ya?ml|toml|env|txt|pem|key|ts|js|py|go|md|conf|ini)$)/;
const PLACEHOLDER =
  /^(?:x{3,}|\*+|\.{2,}|…|(?:sk-)?(?:your|xxx)[\w-]*|true|false|null|nil|none|undefined|str|string|number|int|bool|boolean|bytes|any|text|required|optional|await|new|yes|no|on|off|bearer|basic|write|read|include|omit|same-origin|redacted)$/i;

/** Names that look like passwords because they mix letters and digits. */
const TECHNICAL_TERM =
  /^(?:argon2(?:id?|d)?|[bs]crypt|pbkdf2|(?:hmac-?)?sha-?\d{1,3}|md5|(?:aes|rsa|sm|rs|hs|es|ps|base|utf|u?int|float|i|u|pkcs|x|p|secp|chacha|blake|oauth|tls|ipv|http|v)[-#]?\d{1,4}(?:[a-z]\d?)?(?:[-.]\w{1,8}){0,2}|ed25519|1password|auth0|k8s|i18n|s3|ec2|2fa|jwt|uuid(?:v\d)?|(?:snake|camel|kebab|pascal)[_-]?case|\d{1,4}[+-]?(?:bits?|bytes?|chars?|characters?|digits?|k|m|s|ms|h|d|min|days?|hours?)|\d{1,3}(?:[-~]\d{1,3}|\+))$/i;

/** Whether a value that follows a secret's label is a reference, a piece of code or a stand-in. */
export function isStandIn(value: string): boolean {
  const head = value.slice(0, 120);
  return head.length < 3 || REFERENCE.test(head) || PLACEHOLDER.test(head) || CODE.test(head) ||
    TECHNICAL_TERM.test(head);
}

/** Whether a word could hardly be prose: it mixes letters with digits or symbols, or is a long number. */
export function looksLikePassword(value: string): boolean {
  if (value.length < 5 || isStandIn(value)) return false;
  if (/^\d+$/.test(value)) return value.length >= 6;
  if (value.includes("](")) return false;
  return /[A-Za-z]/.test(value) && /\d|[!@#$%^&*+=~]./.test(value) || looksRandom(value);
}

/** Far from its label, a word must not pass for a name, a version, a ticket, an address or a hash either. */
export function looksLikeOnlyAPassword(value: string): boolean {
  return value.length >= 7 && looksLikePassword(value) && /[a-z]/.test(value) &&
    /[a-z](?:\d{2}|\d[a-z]+\d|[!@#$%&*]\d|\d+[!@#$%&*])|-\d{3}/i.test(value) &&
    !/[/:=(_ ]|\.\w|^[\da-f]+$|^(?:node|python|java|php|ubuntu|win|postgres|mysql|iso|rfc|fips|nist)|(?:sha|aes|rsa|base|int|utf)-?\d/i
      .test(value);
}

/** The syllable-like pieces of `getUserByID2`: get, User, By, ID, 2. */
const PIECE = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;
const PRONOUNCEABLE = /^(?=.*[aeiouy])(?!.*[^aeiouy]{5})(?!.*(?:q[^ul]|[jvxz][^aeiouyptcms]|[^aeiounbdr]j))[a-z]{3,}$/;

/**
 * Whether a token was generated rather than written. Names break into a few long, pronounceable pieces; random text
 * breaks into many short ones. On strings this short that tells them apart better than Shannon entropy does.
 */
export function looksRandom(token: string): boolean {
  const sample = token.slice(0, 200);
  const pieces: string[] = sample.match(PIECE) ?? [];
  const length = pieces.join("").length;
  const separators = sample.length - length;
  // Dates, versions and target triples owe their short pieces to their separators.
  if (length < 16 || pieces.length - separators < 6) return false;
  const wordLength = pieces.filter((piece) => PRONOUNCEABLE.test(piece.toLowerCase())).join("").length;
  const share = wordLength / length;
  return share < 0.4 || share < 0.6 && length / pieces.length < 2.6;
}
