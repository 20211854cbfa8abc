import { DIGITS, HEX, LOWER, seeded, withLuhnDigit } from "./fakes.ts";
import { VENDOR_EXAMPLES } from "./vendor-examples.ts";

export interface Examples {
  /** `«` and `»` mark what must be replaced. */
  secret: string[];
  harmless: string[];
}

const { draw } = seeded(11);
const hex = (length: number): string => draw(length, HEX);
const digits = (length: number): string => draw(length, DIGITS);
const pw = draw(6, LOWER) + digits(3);
const uuid = [8, 4, 4, 4, 12].map(hex).join("-");
const pem = (edge: string, kind = "RSA PRIVATE"): string => `-----${edge} ${kind} KEY-----`;
const body = `${draw(64)}\n${draw(64)}\n${draw(10)}==`;
const seed = "ripple canyon velvet orbit maple tunnel oyster pigeon ladder fossil meadow walnut";
const card = withLuhnDigit("4" + digits(14));
const row = (secret: string[], harmless: string[]): Examples => ({ secret, harmless });

/** Keyed by the name of the row in the redaction table. */
export const EXAMPLES: Record<string, Examples> = {
  ...Object.fromEntries(
    Object.entries(VENDOR_EXAMPLES).map(([name, [token, word]]) => [name, row([`«${token}»`], [word])]),
  ),
  "private key": row(
    [
      `«${pem("BEGIN")}\n${body}\n${pem("END")}»`,
      `«${pem("BEGIN", "PRIVATE")}\\n${draw(64)}\\n${pem("END", "PRIVATE")}»`,
    ],
    ["Never commit a private key."],
  ),
  "private key without its end": row([`«${pem("BEGIN", "OPENSSH PRIVATE")}\n${body}»`], [
    `Files with ${pem("BEGIN")} stay out`,
  ]),
  "private key without its start": row([`«${body}\n${pem("END")}»`], [`It ends with ${pem("END")}`]),
  "PuTTY private key": row([`Private-Lines: 3\n«${body}»`], ["Private-Lines: 14"]),
  "named seed phrase": row(
    [`my seed phrase is «${seed}»`, `助记词：«${seed.replaceAll(" ", ", ")}»`],
    ["the seed script should fill the local tables with some fake users and their orders"],
  ),
  "Chinese seed phrase": row(["助记词是«山 水 风 云 雨 雪 花 草 木 石 金 火»"], ["助记词不要写进日志"]),
  "bare seed phrase": row([`«${seed}»`], [
    "always keep commits small always write tests first never leave broken builds",
  ]),
  "password in a URL": row(
    [`postgres://app:«${pw}»@db:5432/shop`, `redis://:«p@s#${pw}»@cache`, "amqp://guest:«guest»@localhost"],
    ["postgres://app:${DB_PASSWORD}@db/shop", "http://localhost:3000/@scope/name", "ssh://git@host:22/repo.git"],
  ),
  "token as a URL's user": row([`https://«${hex(32)}»@o1.ingest.sentry.io/2`], ["ssh://deployment-service-user@host"]),
  "password in a driver's DSN": row([`root:«${pw}»@tcp(db:3306)/shop`], ["root:$PASS@tcp(db:3306)/shop"]),
  "secret in a query string": row(
    [
      `https://oapi.dingtalk.com/robot/send?access_token=«${hex(64)}»`,
      `https://qyapi.weixin.qq.com/send?key=«${uuid}»&a=1`,
    ],
    ["https://example.com/list?sort_key=name&page=2", "https://example.com/?token=$TOKEN"],
  ),
  "webhook": row(
    [
      `https://hooks.slack.com/services/«T${digits(8)}/B${digits(8)}/${draw(24)}»`,
      `https://open.feishu.cn/open-apis/bot/v2/hook/«${uuid}»`,
    ],
    ["https://example.com/api/webhooks/payment-succeeded"],
  ),
  "key in an RPC endpoint": row([`https://mainnet.infura.io/v3/«${hex(32)}»`], ["https://docs.infura.io/v3/start"]),
  "Authorization header": row(
    [`Authorization: Basic «${btoa("me:" + pw)}»`, `{"Authorization": "token «${hex(40)}»"}`],
    ["Authorization: Bearer $TOKEN", "Authorization: Bearer <token>", "authorization: handled by the gateway"],
  ),
  "bearer token": row([`Bearer «${uuid}»`], ["Use bearer authentication"]),
  "Cookie header": row([`Cookie: «sid=${pw}; theme=dark»`], ["cookie: SameSite=Lax", "Cookies: always httpOnly"]),
  "session cookie": row([`JSESSIONID=«${hex(32)}»`], ["session_id=current_session_id"]),
  "long flag": row([`login --password «${pw}» --verbose`, "run --api-key '«open sesame»'"], [
    "the --password flag",
    "--token $TOKEN",
  ]),
  "MySQL's -p": row([`mysql -u root -p«${pw}» shop`], ["mysql -u root -p shop", "mysql --port 3306"]),
  "a client's password flag": row(
    [`sshpass -p «${pw}» ssh -p 2222 host`, `redis-cli -h cache -a «${pw}»`, `docker login -u me -p «${pw}»`],
    ["docker run mongo -p 27017:27017", "mkdir -p build/out"],
  ),
  "user:password flag": row([`curl -s -u admin:«${pw}» host`], [
    "docker run --user 1000:1000 app",
    "curl -u me:$PASS host",
  ]),
  "password piped to a command": row([`echo '«${pw}»' | sudo -S ls`], ["echo $PASS | docker login --password-stdin"]),
  "password in a statement": row([`CREATE USER app IDENTIFIED BY '«${pw}»'`, `requirepass «${pw}»`], [
    "Rows are identified by email",
  ]),
  "secret given to `config set`": row([`npm config set _authToken «${pw}»`], [
    "git config set user.signingkey ~/.ssh/id.pub",
  ]),
  "assignment": row(
    [
      `DB_PASSWORD=«${pw}»`,
      "POSTGRES_PASSWORD=«postgres»",
      `{"client_secret": "«${pw}»", "id": 3}`,
      `password: «swordfish»`,
      `password = "«two words»"`,
      `aws_secret_access_key = «${draw(20)}/${draw(9)}+${draw(9)}»`,
      `HEROKU_API_KEY=«${uuid}»`,
      `AccountKey=«${draw(86)}==»`,
      `密码：«${pw}»`,
      `DB_PASS=«Pa$$w(rd${digits(2)}»`,
    ],
    [
      "DB_PASSWORD=$DB_PASSWORD",
      "password: string",
      "token = getToken()",
      "apiKey: process.env.API_KEY",
      "max_tokens=4096",
      "connect(password=db_password)",
      "password: always hash it",
      "key: user.id",
      "cache_key = 'orders-by-customer'",
      "first pass: lint",
      "API_KEY=your_api_key_here",
    ],
  ),
  "argument of a call": row([`setPassword("«${pw}»")`], ['getToken("access")', "setPassword(input)"]),
  "XML element": row([`<password>«${pw}»</password>`], ["<password>${env.PASS}</password>"]),
  "passphrase of several words": row(["my passphrase is «purple horse battery staple»"], [
    "the password is never written anywhere else",
  ]),
  "English prose": row(
    [
      `my db password is «fake-${pw}» and that is all`,
      "the wifi password is «swordfish».",
      `the token for staging is «${hex(40)}»`,
      `password «${pw}»`,
      `db pass is «${pw}»`,
    ],
    [
      "Always hash the password with argon2.",
      "fix the password reset page",
      "the password is wrong",
      "always pass config2 along",
      "The password is hashed.",
      "the token is base64",
      "the primary key is uuid7",
      "the API key is in .env",
      "the token is `GITHUB_TOKEN`",
    ],
  ),
  "Chinese prose": row(
    [
      `root 密码是 «fake-${pw}»，以后直接登`,
      `密碼改成«${digits(6)}»了`,
      `密钥是«${hex(40)}»别外传`,
      "口令是「«芝麻开门»」",
      `token 就是«${pw}»`,
      `数据库密码我改成了«${pw}»`,
    ],
    ["密码用argon2哈希", "密码是 bcrypt 加密的", "密钥放在 .env 里", "密码长度为8-20位", "token 是 JWT"],
  ),
  "secret before its label": row([`«${pw}» is the admin password`], ["argon2id is the best password hash"]),
  "user and password pair": row([`log in with admin / «${pw}»`, `账号 admin/«${pw}»`], [
    "login is src/pages/login2.tsx",
  ]),
  "PIN or one-time code": row([`my PIN is «${digits(4)}»`, `验证码«${digits(6)}»`], ["pin 18.2.0", "status code 404"]),
  "JWT": row([`«${"eyJ" + draw(30)}.${"eyJ" + draw(60)}.${draw(43)}»`], ["JWTs start with eyJ"]),
  "Telegram bot": row([`«${digits(10)}:AA${draw(33)}»`], ["12345678:AA"]),
  "Discord bot": row([`«M${draw(25)}.${draw(6)}.${draw(38)}»`], ["Microsoft.Extensions.DependencyInjection"]),
  "Zhipu": row([`«${hex(32)}.${draw(16)}»`], [`${hex(32)}.png`]),
  "Mailchimp": row([`«${hex(32)}-us14»`], ["cluster-us1"]),
  "Azure client secret": row([`«${draw(3)}8Q~${draw(34)}»`], ["HEAD~3"]),
  "Terraform Cloud": row([`«${draw(14)}.atlasv1.${draw(67)}»`], ["api.atlasv1.client"]),
  "password hash": row([`«$2b$12$${draw(53)}»`], ["hashes start with $2b$"]),
  "hexadecimal key": row(
    [`«${hex(32)}»`, `«0x${hex(64)}»`, `the key I made today, «${hex(40)}»`],
    [hex(40), `commit ${hex(64)}`, `image@sha256:${hex(64)}`, `md5 ${hex(32)}`, `0x${hex(40)}`],
  ),
  "htpasswd -b": row(
    [
      `htpasswd -b .htpasswd admin «${pw}»`,
      `htpasswd -c -B -C 10 -b /etc/users bob '«swordfish»'`,
      `htpasswd -nbB bob «${pw}»`,
    ],
    ["htpasswd -c .htpasswd admin then type it", "htpasswd -b .htpasswd admin $PASS"],
  ),
  "password after any verb": row(
    [
      `the password got rotated to «${pw}» today`,
      `the db password apparently reads «${pw}»`,
      `the admin password remains «${pw}»`,
      `I log in to the box with «${pw}»`,
      `密码我昨天重新弄了个 «${pw}»`,
    ],
    [
      "the password form broke in PROJ-1234",
      "password hashing moved to argon2id",
      "the password reset fails on node20",
      "password reset goes to bob42@example.com",
      "the password check changed in 3fa91bc2",
      "log in with OAuth2",
      "密码统一使用 bcrypt 哈希",
    ],
  ),
  "random token in a URL": row(
    [`https://example.com/ping/«${draw(32)}»/fail`, `https://example.com/a/«${draw(28)}»?x=1&s=«${draw(30)}»`],
    [
      `https://github.com/acme/shop/commit/${hex(40)}`,
      `https://example.com/orders/${uuid}`,
      "https://example.com/blog/how-we-moved-to-postgres-16-in-2024",
      "https://example.com/api/AbstractSingletonProxyFactoryBean",
    ],
  ),
  "unknown random token": row(
    [`«${draw(32)}»`, `«${draw(12)}/${draw(14)}+${draw(12)}»`, `«${draw(40, LOWER + DIGITS)}»`],
    [
      uuid,
      "AbstractSingletonProxyFactoryBean",
      "x86_64-unknown-linux-gnu",
      "src/components/v2/UserCardList3D.test.tsx",
      `https://docs.google.com/document/d/${draw(44)}/edit`,
      `/var/folders/zz/${draw(30, LOWER + DIGITS)}/T`,
      "TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256",
      "Qwen/Qwen2-VL-72B-Instruct-GPTQ-Int4",
      "20240612093000_add_index_to_orders",
    ],
  ),
  "Chinese resident ID": row([`«11010519900307${digits(3)}X»`], ["123456789012345678"]),
  "payment card": row([`«${card}»`, `«${card.replace(/(\d{4})(?=\d)/g, "$1 ")}»`], ["1718000000000", "0." + card]),
  "IBAN": row(["«GB82 WEST " + "1234 5698 7654 32»"], ["GB00 WEST 1234 5698 7654 32"]),
  "US social security number": row([`«${digits(3)}-${digits(2)}-${digits(4)}»`], ["2024-06-12"]),
  "Taiwan or Hong Kong ID": row([`«A1${digits(8)}»`, `«K${digits(6)}(7)»`], ["PAY-812"]),
  "Chinese mobile number": row([`«139${digits(8)}»`], ["1718000000"]),
  "named number": row([`passport number «E${digits(8)}»`, `卡号：«${digits(16)}»`], [
    "the card is 320px wide",
    "卡号最多 19 位",
  ]),
};
