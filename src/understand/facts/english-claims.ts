import { anyOf, type Claims } from "./wording.ts";

/** How English states a fact. */
export const englishClaims = (): Claims => ({
  decision: anyOf`
	\b(we|i|the team)('ve| have| has)?( \w+ly| both| all| now| also)? (decided|chosen?|settled on
	|went with|gone with|opted|picked|standardi[sz]ed on|adopted|agreed|landed on|committed to (using
	|[a-z]+ (as|for))|selected|ruled out|dropped(?! from)|abandoned|rejected|locked in|ended up (using|going
	|choosing))\b
	\bwe('re| are)( now| officially)? (going with|sticking (with|to)|staying (on|with)
	|standardi[sz]ing on|keeping|dropping|using)\b
	\b(decision|choice|verdict|agreement|consensus|final call|convention|policy) (is|was)\b
	\b(was|were|is|has been|have been) (chosen|selected|picked|adopted|agreed|settled|ruled out|rejected)\b
	\b(won|wins)( out)? over\b
	\bis the (chosen|agreed|official)\b
	^(decided|settled|went|going|chose|opted) (on|to|with|for)\b|^\S+ it is\b
	\b(by design|deliberately|intentionally|on purpose)\b`,
  cause: anyOf`
	\b(was|were) (being |all |both |actually )?(caused|triggered) by\b
	\broot cause\b.{0,80}\b(was|is)\b
	\b(cause|culprit|reason)\b.{0,60}\bwas\b
	\bwas (the (root )?cause|the culprit|behind the|to blame|what (caused|broke|made))\b
	\b(came|stemmed|resulted|originated) from\b
	\b(was|were) (the result of|a side effect of|introduced by)\b
	\b(was|were|came|boiled) (due|down) to\b
	\btraced\b.{0,60}\bto\b
	\bturn(ed|s) out\b
	\b(happened|occurred|arose) (because|when)\b
	\b(was|were) causing\b|\b(crash|leak|deadlock|race|regression)\b.{0,40}\bwas (an?|between) 
	\bcaused the\b
	\b(fixed|resolved|solved|eliminated)\b.{0,80}\bby \w+ing\b
	\b(is|was) (fixed|resolved) by\b`,
  reason: anyOf`
	\b(was|were|had been|\w+ed|reset|quit|shut|set|cut|overshot|overran|drew|stuck|wrote|read|hit|became|began|stood
	|shook|slid|spun
	|sank|rose|blew|bled|broke|hung|froze|ran|went|got|kept|grew|took|lost|came|fell|threw|sent|left|saw|didn't
	|did not|wasn't|weren't)\b.{0,100}\b(because|due to|since the|whenever the)\b
	\b(bug|issue|problem|crash|leak|failures?|errors?|flakiness|slowdown|regression|timeouts?
	|fix)\b.{0,40}\b(was|were) (an?|the|that|in|to|from)\b
	\bwhich (caused|made|broke|is why|was why|led to)\b
	\b(was|were|\w+ed)\b.{5,120}[,;] (so )?.{0,50}\bnow\b
	\bis caused by\b`,
  replacement: anyOf`
	\b(moved|migrated|switched|ported|converted|upgraded|swapped|rewritten|rewrote|cut over|transitioned
	|consolidated|split|pinned)\b.{0,70}\b(to|onto|into|from|for|in|on|off|at)\b
	\breplac(es|ed)\b
	\bin favou?r of\b
	\b(takes|taken|took) over\b
	\bsupersedes\b
	\b(is|are|has been|have been) (retired|dropped|deprecated)\b`,
  change: anyOf`
	\bnow\b
	\bno longer\b
	\bfrom (now|here) on\b
	\bgoing forward\b
	\bas of (this|today)\b
	\b(instead of|rather than)\b
	\b(stays?|remains?) (on|in|the|as|pinned)\b`,
  arrangement: anyOf`
	\b(is|are|'re|gets?)( \w+){0,2} (stored|kept|built|served|hosted|deployed|generated
	|written|signed|hashed|encrypted|cached|defined|read|routed|published|versioned|pinned
	|bundled|validated|enforced|sent|persisted|rendered|tracked|isolated
	|keyed|partitioned|sharded|indexed|distributed|locked
	|injected|scoped|retained|encoded
	|normalized|based|limited|capped|exposed|scheduled
	|soft-deleted|vendored|mirrored
	|replicated|rotated|reachable)\b
	\b(is|are)( now| all| only| always)* (?!regen|rebuilt|sort|follow|block|affect|load|approv|wrapp)\w+(ed|lt|ut
	|ne)( \w+-side)? (by|via|through|using|from|with|as|at \w+ time)\b
	\b(uses?|pins|rejects|supports|verifies|now (follows?|caches?|signs?|retr(y|ies)|back off)|defaults to|has to be
	|must (run|be)|lives? (in|under|at|on)|listens? on|happens (in|at|once|on)|shares?|runs? (at|every
	|nightly|on|in|as|under|through|via|behind|against|with)|(go|goes|flows?) (through|to|via|out)
	|builds? (with|on|from)|relies on|rely on|depends? on|targets?|requires?|stores?|ships? (as|with|via
	|through)|talks? (to|over)|communicates?|authenticates?|(reads?|loads?|comes?) .{0,30}from
	|writes? .{0,30}to|handles|manages|owns|powers|serves|deploys?|sits? (behind|in)|expires? after
	|enforces|persists|publishes)\b
	\b(is|are)( now)? (the
	|our) (only |single |sole |default |primary |standard |main |canonical |new )?(\w+ ){0,2}(source of truth
	|format|store|datastore|database|orm|framework|runner|manager|bundler|broker|queue|provider|backend|engine
	|library|linter|formatter|gateway|runtime|layer|version|protocol|client|tool|system)\b
	\b(is|are) now (an? |on )|\b(orm|manager|runner|bundler|linter|framework|runtime|backend|broker) is now\b
	\b(minimum|default|baseline)\b.{0,40}\bis\b`,
  structure: anyOf`
	\b(project|repo(sitory)?|monorepo|codebase|workspace|app|backend|frontend|service|server|client|api
	|endpoint|database|db|schema|table|migration|quer(y|ie)|auth\w*|session|token|password|permission|tenant
	|cache|caching|queue|job|worker|event|message|webhook|pipeline|ci|build|deploy\w*|release|infra\w*|cluster
	|container|image|storage|upload|asset|config\w*|setting|secret|dependenc(y|ie)|package|module|crate|log
	|logging|metric|trace|tracing|state|routing|search|index|payment|billing|email|notification|timestamp|date
	|amount|money|id|key|flag|translation|i18n|doc|site|model|training|dataset|data|firmware|target|version
	|runtime|framework|protocol|request|connection|transaction|backup|error|styling|ledger|record|user|account
	|order|customer|vendor|production|staging|environment|port|bus|flash|bootloader|physics|tick|thesis|template
	|export|split|column|partition|bucket|region|proxy|gateway|certificate|domain|branch|tag|sdk|driver|sensor
	|board|scene|shader|checkpoint|tokenizer|warehouse|report|cron|runner|payload|component|integration test|toolchain
	|orm|linting|response|runner|login|generated|source of truth)s?\b`,
  breadth: anyOf`
	\b(all|every|each|always|only|never|across|throughout|everywhere|exclusively|single|project-wide
	|by default)\b`,
  settledLabel: anyOf`
	\b(decisions?|decided|agreed|settled|chosen|locked in|final (choice|call|stack|answer)|verdict
	|as (we )?discussed|your (call|decision|choice)|conventions?)\b`,
  statement: anyOf`
	^(?!(i|we|my)\b).{3,90}?\b(is|are|has|have|must|needs?|cannot|can't|can only|(does|do)( not|n't)
	|(only|always|never|now|all) [a-z]+|[a-z]{2,}[^s\W]s (an?|the|on|in|at|to|with|from|by|as|only|all|every
	|no|its|\W|\d)|share|expect|return|accept|support|keep|need|run|live|expire|match)\b
	^we (only |always |never |now |no longer |don't |do not )?(use|keep|store|run|deploy|support|target|pin
	|ship|build|have|host|treat)\b`,
  constraint: anyOf`
	\b(must|has to|have to|requires?|required|capped|limit(ed|s)?|at (most|least)|maximum|minimum|cannot
	|unless|expects?|reserved|deprecated|read-only|case-sensitive|(does|do)( not|n't) support|unsupported
	|incompatible)\b|, not \w`,
  consequence: /\b(so|because|since|otherwise|which (is why|means)|to (avoid|prevent))\b/,
  causeLabel: anyOf`
	\b(root cause|cause|culprit|the fix|fix|what (went|was) wrong|the (problem|bug)|diagnosis
	|why it (broke|failed|happened)|resolution)\b`,
  mended: anyOf`
	\b(now|fix(ed|es)?|resolved|solved|no longer|switched|changed|replaced|added|moved|pinned|patched|gone
	|sorted|green|capped|done|works|stable|no more)\b`,
});
