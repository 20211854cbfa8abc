import { anyOf, type Doubts } from "./wording.ts";

/** How English shows that a sentence is no lasting fact. */
export const englishDoubts = (): Doubts => ({
  trivia: anyOf`
	\b(typos?|mistyped|spelling|whitespace|blank lines?|indentation|semicolons?|missing (comma|bracket
	|parenthesis|quote|import)|lines? \d+|this (function|file|test|branch|pr|commit|run|session|time|step
	|command|error|line)|the (diff|pr|branch|commit|command|working tree|screenshot|stack trace|log (shows
	|says))|dev server|localhost|terminal|sandbox has|my|stale (build|install)|wasn't running|outage
	|wrong (folder|directory|branch|file)|because i|for readability|forgot)\b
	/tmp/|\b(install|push|download|request|run) (failed|timed out)|\b(tests?|specs?) (is|are|was
	|were) skipped|\b(ci|the|current|last|latest) run\b|\b(two|three|four|several|a few
	|\d+) (other )?(commits|tests|files|errors)\b
	\b(down|up) from \d|\bnow takes \d|\b(errors?|warnings?|failures?)\b.{0,30}\b(gone|fixed)\W*$`,
  status: anyOf`
	\b((main|feature|release|\x60x\x60) branch|latest|stash|locally|the simulator|mock|this machine|re-?run|by running
	|(lint|type|merge) (errors?|conflicts?)|failing tests?|was red|stale \x60|the (changes|results|conflicts)
	|unchanged|unaffected|expected|expired|healthy|covered|also|here|again|the new(?<!because.{0,90})|sample|ago
	|the conflict|preview(?! env| deploy)|shows up|dev database|last week|compile error|missing \x60|so i|alone|own file
	|hard-coded|constant|callers
	|call sites?|smaller|(page|form|screen|dashboard|export) now)\b
	^(half|most|some|\w+ of the)\b|\b(all|the|other|of|behind) (two|three|four|five|six)\b|\bha(s
	|ve) \d+ \w+s\b(?<!because.{0,90})
	^[^,]*\b(is|are) \w+(ed|lt)( and\b|\W*$)|\bis (saved|published) (in|as|to) (\x60|v)|\d ?m?s instead
	^replaced \x60x\x60 with|\b(returned|from \d+ \w+s)\b|\d\.\d+\.\d+ to \d`,
  unsettled: anyOf`
	\?
	\b(might|may|maybe|perhaps|possibl[ey]|probably|likely|presumably|apparently|seems?|seemed|appears? to
	|looks? like|suspect|guess|think|believe|hunch|theory|hypothesis|assuming|assumption|unsure|not sure|unclear
	|unconfirmed|would|should|shall|will|won't|going to|about to|plan(ning|ned)? to|intend|propos\w+|suggest\w*
	|recommend\w*|consider\w*|lean\w*|option [a-d1-4]|one option|alternatively|either|whether|once (you|we|that)
	|undecided|tbd|yet|for now|for the moment|for the time being|temporar\w+|tentative\w*|provisional\w*|stopgap
	|at the moment|right now|currently|so far|today|tried|trying|experiment\w*|spike|prototype|pending|(?<!\d (and|or) )later
	|let me|let's|hmm|ideally|hopefully)\b
	\bcould(?!n't| not| be \w+ed .{0,30}because)\b
	'(ll|d)\b
	^(if|when|once|suppose|had)\b
	\bif (we|you|i|it|that|so)\b
	\b(haven't|hasn't|have not|has not|neither)\b
	\b(i|we) (couldn't|could not|can't|cannot|didn't|did not|don't (know|want|see|have)|need|want)\b
	\b(i'm|i am|we're|we are) (now )?(?!going with|using|sticking|staying|keeping|dropping|standardi)\w+ing\b
	\b(decided|chose|opted) (not )?to (leave|skip|stop|hold|look|check|start|try|take|read|re-?run|ask|pause
	|touch|investigate|revert|postpone|defer|revisit)\b
	\bnext\b(?!\.js)|\bstill (to|open|needs?|fail\w*|\w+ing|has|have|there)\b|\b(is
	|are) (still |now |also )?(being|(?!no|any|every|some|str)[a-z]{3,}ing)\b
	\b(eventually|someday|worth|better|best(?!-)|good|nice|fine|great|ready|looks|is missing|is broken|remaining)\b
	^no(thing|body)\b|\bunknown\W*$|\bi (\w+ )?(said|thought|claimed|told|wrote|mentioned)\b`,
  chatter: anyOf`
	\b(you|your|please|thanks|sorry|happy to|feel free)\b
	\b(tests?|specs?|checks?|suite|build|ci|lint\w*|pipeline|everything)\b.{0,24}\b(pass(es|ed|ing)?|green
	|clean(ly)?|succeeds?|succeeded)\b
	\b(now|is|are) (passing|passes|pass|works?|working|compiles?|running|green|clean|done(?! by)|ready|complete
	|finished|up to date|in sync|up and running|back up|merged|pushed|committed)\b
	\b(as expected|correctly|properly|successfully|without (errors|warnings|issues)|just now|this morning)\b
	^(i|we)('ve| have)?( also| just)? (ran|re-?ran|checked|verified|tested|confirmed|looked|read|pushed
	|committed|opened|left|updated|added)\b
	\b\d+ (of \d+|files?|tests?|lines?|commits?|warnings?|errors)\b
	^(all )?(done|fixed|set|finished|merged)\W*$
	\bcoverage\b.{0,20}\d`,
  general: anyOf`
	\b(in general|generally|typically|usually|often|commonly|traditionally|historically|for example|for instance
	|imagine|in theory|(many|most|some|other) (teams|projects|people|companies|apps|developers|frameworks
	|databases|languages)|according to|the (docs?|documentation|article|post|issue|ticket|changelog|readme
	|comment|author|maintainers?|thread|notes) (says?|said|states?|claims?|mentions?|reads?)|tutorial|interview
	|whereas|by definition|in most|rule of thumb|under the hood|the difference|think of|is a (\w+ ){1,3}(that
	|which)|refers to|in (javascript|python|rust|go|java|c\+\+|sql|react|git),)(?!\w)
	[\"“][^\"”]{30,}[\"”]
	(^|\n|\. )an? [\w -]{3,24} (is|allows|lets|holds|means|has|stores|keeps)\b`,
  dependent: anyOf`
	^(it|its|they|their|that|those|these|both(?! \w+s now)|there|here|which|and|but|or|then|otherwise|he|she
	|(the )?(first|second|former|latter|other|rest|same))\b
	^this (?!project|repo|codebase|app|service)
	^(i|we) \w+ (it|this|that|them)\b
	^(always|never|do|don't|use|run|make sure|remember|note|ensure|avoid|try|see|check|add|set|keep|switch|move
	|replace|install|open|store|call|ignore|just|put|delete|now (run|open|try))\b(?! (is|are|now|\w+s (is
	|are|now)))
	\b(agents?|assistants?|ai|claude|codex)\b.{0,20}\b(must|need to|are to)\b
	\b(above|below)\W*$
	:$
	^[^,;]{0,40}\b(on|about|with|to|of) (it|that|this|them)\W*$
	^(updated|added|changed|removed|created|wrote|ran)\b
	^i (ask|say|mention|mean|know|see|understand|agree|apologi[sz]e|hope|wonder)\b`,
  preamble: anyOf`
	^((done|fixed|ok(ay)?|so|also|right|great|good news|all set|found it|in short|in the end|in summary
	|to (recap|summari[sz]e|confirm)|for the record|long story short|bottom line|net result|finally|summary
	|result|outcome|update|tl;dr|note|important|fyi|one thing to know|as (you )?(asked|requested)
	|per your request)([,:!]| [—–-]) ?|(note|keep in mind|be aware|it turn(ed|s) out|turns out|i (found
	|confirmed|learned))( that|,)? |[^:\x60]{0,24}(digging|settles it|finding|gotcha|catch|heads.up
	|worth (knowing|noting)|to remember|future reference|takeaway)( for later)?[:,] )+`,
  openLabel: anyOf`
	\b(plan(ned)?|propos\w+|draft|options?|alternatives?|approach(es)?|ideas?|next|to-?do|follow-?ups?
	|future|later|open|undecided|unresolved|pending|questions?|suggest\w+|recommend\w+|possib\w+|could|would|might
	|if|hypothes\w+|theor\w+|examples?|sample|template|pros|cons|trade-?offs?|compar\w+|vs|candidates?|remaining
	|not (yet|done|implemented)|says?|said|wrote|reads|quot\w+|excerpt|translat\w+|commit message|description
	|steps|needed|to make|checks|verification|testing)\b
	'(ll|d)\b`,
  undone: anyOf`
	\b(reverted|rolled (it |that |this )?back|undid|backed (it|that) out|(haven't|have not
	|didn't) (changed|touched|modified|change|touch) (anything|any)|nothing (is|has been|was) (changed
	|decided|implemented|final|settled)|no (code )?changes (yet|made|were)|not (yet )?(confirmed
	|implemented)|only (a|an) (guess|illustration|example|sketch|proposal|idea)|scratch that|no longer think
	|i was wrong about (that|this)|hypothetical)\b`,
  cosmetic: anyOf`
	\b(comments?|docstrings?|readme|changelog|wording|padding|margins?|spacing|colou?rs?|font size|tooltips?
	|buttons?|labels?|placeholder|headings?|icons?|footer|logo|header row|navbar|sidebar|modal|dropdown|spinner|hover
	|\d+px|paragraph|sentence|slide|(?<!environment |env )variables?|renamed?|unused|imports?(?! (them|it|from))|helper
	|assertions?
	|snapshots?|error message|test cases?|new tests?|covers?|the (function|method|loop|regex|script|snippet|code
	|output|result(?! of)|file|fix|change|patch|test(?! (runner|framework|database))|example))\b
	^\x60x\x60 (now )?(returns|takes|accepts|calls|loops|checks|prints|shows)\b
	\b(loop|shorter|simpler|cleaner|name)\b`,
  wellKnown: anyOf`
	^(in )?(python|javascript|typescript|java|go|rust|c\+\+|react|vue|angular|git|docker|kubernetes
	|node(\.js)?|npm|postgres(ql)?|mysql|sqlite|redis|kafka|tcp|udp|https?|dns|css|sql|jwts?|oauth|graphql
	|rest|linux|bash|vite|webpack|nginx|browsers?|promises?|closures?)\b(?!.*\b(we|our|here|project|repo|now
	|used|serves|handles|holds|stays|pinned|runs (on|in)|is the (only|primary|source))\b)`,
});
