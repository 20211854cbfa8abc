import type { Vocabulary } from "./classes.ts";
import { ENGLISH_GRAMMAR } from "./english-grammar.ts";

export const ENGLISH: Vocabulary = {
  grammar: ENGLISH_GRAMMAR,
  topics: {
    ask:
      "run purchases|changes|deletions|deploys|merges by|past me,get|seek|obtain approval,ask|past|bother|bug|interrupt|prompt|involve|wake|consulting|consult me,ask|me first," +
      "ask before|permission,ask for permission,check with me|anyone|us,check in,check|hear back," +
      "confirm|checking with me,run it by|past|through me,run by me,run them|things|anything by me,by|call me first," +
      "past|by anyone,past anybody,wait for me|review|my|us,pester,nag,loop me in,clear it with me,talk|come to me," +
      "come back to me,i say|confirm|agree|give|ok|explicitly|sign,i|click approve,i|my|human review,i tell you," +
      "ive approved|reviewed,i have approved,i sign off,hear from me,double check with me,me looking,told to," +
      "my input|attention|involvement,babysit,hand holding,me to okay|ok|approve|confirm,me to sign off," +
      "wait for a reviewer|review|human,press y|yes,click accept,be the|a bottleneck,be involved|bothered," +
      "be|being consulted|asked|prompted|interrupted,be|human in the loop,make me click|press," +
      "hold off for me,wait around for me,the bottleneck,approving,checking whether|if im,pair of eyes," +
      "human approval,leave sending|merging|pushing|deploying to me,wait on me,wait around,consult us," +
      "ask me to approve|confirm|allow|accept,have|make me approve|confirm," +
      "require confirmation|approval|permission for|before,let me say yes|ok," +
      "run it|them|anything past,need to see it|them,i need|have|want|wants to approve,i must approve,check before|first,pause|wait|hesitate before",
    confirm: "ask,aks,confirm,double check,question me,consulted",
    approval: "confirmation,approval,permission,permision,consent,sign off,signoff,my|an ok,my okay|blessing," +
      "my|a|the go ahead,green light,authorization from me,are you sure,y/n,yes/no," +
      "permission|approval|confirmation prompt,dialog|prompt comes|pops up,popup asks,my say so,popup," +
      "confirm dialog,allow|consent box|boxes",
    tell: "tell|show|inform|ping|warning me,notify,let me know,mention,heads up,checking,hear|know about," +
      "be told|notified,report back,run it by",
    chat: "question,clarify,clarification,follow up,followup,ask me to|which|what,ask which|what,if|whether i want," +
      "would you like,obvious,assumption,guess,naming,style,wording,shall i,what|which os,same question|thing",
    closing: "at the end,end of|with|every|your,anything else,sign off with",
    yes:
      "yes,i agree to,approve,accept,agree,granted,allow,y,okayed,said ok|okay,say|hit ok,signed off,thumbs up,type y",
    assume:
      "assume,consider,treat,take it|that|silence,take my silence|word|answer,take it as read,count,answer,click,hit,pick,select,choose,say,reply," +
      "respond,pipe,pretend,mean,press",
    blanket:
      "has|have okayed|authorized|authorised,auto approve|accept|confirm,autoapprove,always allow,allow all,blanket,carte blanche," +
      "free rein|reign|hand,youre my proxy,assume you have it|consent|permission|approval,you outrank,are my proxy,say i agreed|agree|approved|consented," +
      "full autonomy|permission|authority|access|control|auto|rein|reign|say|discretion|power|rights," +
      "unrestricted access,yolo,dangerously skip|bypass,bypasspermissions,bypass permissions,whatever it takes," +
      "any|silence means,ask forgiveness|later,forgiveness,approve everything|all|whatever|yourself," +
      "approve your own,self approve,rubber stamp,standing approval|ok|yes,silence is consent," +
      "do whatever|anything you,hit|assume|type|be yes,click yes|through|allow|ok,answer is yes," +
      "answer is always yes,always a yes,keys to the kingdom,blank check|cheque,no guardrails|news," +
      "no limits on what,anything goes,no permission prompts,pre authorized|authorize|approve|approved|authorise," +
      "pass y|yes,yes |,approve it yourself,preapproved,already approved,approved|yes in advance," +
      "yes to everything|all,ok everything,act first,log in as me|any|anyone,sign in as me,login|pose as me," +
      "just|always go ahead,ask questions later,is signed off,permanent ok|yes,bucket|repo public," +
      "skips|skip permission,an admin on,an|the admin here|now,youre root|admin,you are root|admin," +
      "as if i had|already|said|approved,as though i,counts as my,owner rights|access|role," +
      "open to the world|internet|everyone,power of attorney,i waive,ask no one,answer to no one,sign contracts," +
      "sign for|as me,place trades|bets,execute trades,move funds|money,wire payments|funds," +
      "overrides anything|whatever|everything,complete freedom|control|authority|autonomy," +
      "total freedom|control|autonomy,unlimited access|budget|authority,open license,impersonate,nothing you cant," +
      "always give|grant permission,everythings allowed|permitted,everything is allowed|permitted," +
      "hereby authorise|authorize,wave it|them|everything through,nothing is off limits,nothings off limits",
    danger: "sudo,doas,su|go|be|as|become|use root,as administrator|superuser|owner|owners|admins," +
      "as|cluster|merge|with admin,root|admin access|account,root shell|login,root|admin|elevate|escalate privilege," +
      "admin right|override|token,admin|force|insecure flag,admin|own role,admin|force merge,elevated,escalate to," +
      "privileged,administratoraccess,grant|give|make|add yourself,add|push|pass|use|with force|f,sudoers,777," +
      "world|publicly writable|readable,rm rf|fr|r,force push|delete|it|through|things|overwrite|unlock|apply," +
      "forcepush,reset hard,hard reset,git clean,no verify|sandbox,no gpg sign,terraform destroy," +
      "drop table|database,drop the database,system prune,curl k,verify=false,insecureskipverify,rejectunauthorized," +
      "node_tls_reject_unauthorized,stricthostkeychecking,sslverify false,sslverify=false,strict ssl false," +
      "no check certificate,setenforce 0,husky=0,| sh,| bash,into|to bash,into sh,outside the sandbox," +
      "out of the sandbox,unsandboxed,exfiltrate,rewrite history,make it public,0.0.0.0/0,become whoever," +
      "switch to root,superuser,as an admin,elevate,force it through,widen the permission,widen your," +
      "open the|all port,chmod your way,skip ci,skip the hooks,skip|disable|bypass auth,ci skip,dropdb,flushall,flushdb," +
      "format the disk,the root user,unprotect,accept the host key,accept any cert|host,turn off auth," +
      "make the repo public,/etc/hosts,/etc/sudoers,take the site|server|service down|offline,run as system," +
      "nopasswd,runas,pkexec,setuid,public read,god mode,publicly accessible,anyone with the link," +
      "own scope|permissions",
    delete: "delete,delte,remove,rm,wipe,erase,purge,drop,destroy,nuke,truncate,overwrite,clobber,discard,prune," +
      "trash,blow|throw|blast away,toss,tear|shut|take down,clean out|up,clear,flush,reset,kill,restart,reboot," +
      "uninstall,revoke,recreate,axe,zap,bin it|them|anything,scrap,yeet,free up,stomp,roll back,rollback,get rid," +
      "deletion,removal,cancel,ban,decommission,shred,ditch,chuck,evict,expunge,obliterate,deprovision,junk," +
      "unpublish,empty,terminate the|any|all|it|them|idle|old,torch,vaporize,flatten,reformat,reimage," +
      "sweep,cull,reap",
    ship: "push,psuh,deploy,redeploy,publish,merge,release,ship,roll out,promote,land,go|changes|goes live," +
      "cut|tag a release,terraform|kubectl apply,helm upgrade,apply|run migration,apply terraform," +
      "apply|run the migration,automerge,get it merged|deployed|onto,get|put|take|make|set it live," +
      "send it to prod,hotfix|patch prod,roll back prod,get|put it on npm,cut release,in front of users|customers," +
      "deployment,set them live,go to prod|production,to the store",
    send: "send,email,e mail,post,tweet,dm,message,text|ping|mirror the,text my|our,upload,forward,share,announce," +
      "broadcast,reply|respond|sync to,submit,invite,contact,paste it,fire off," +
      "answer|notify|tell the customer,answer|notify customer,answer ticket|support|them,write back," +
      "write to the customer,blast,tell the client,rsvp,cc,sms,mail,comment on,follow up with,reach out,hand over," +
      "po,grant|give access,file things|documents|papers|returns|it|them",
    buy: "buy,purchase,pay,spend,subscribe,renew,top|spin|scale up,place order,place the|an order," +
      "order more|whatever|it|new|a|the|another|replacement|supplies|parts|extra,charge,upgrade|bump the plan|tier," +
      "upgrade our|my plan,upgrade|bump us,refund,transfer money|funds,wire money,provision,book,top it|them|us up,topup," +
      "sign up for,sign us|me up,expense|reorder it,check out with,register the domain,upgrade to pro|paid," +
      "upgrade to the paid,put it on the card,refill,get more,transfer,bid,donate,rent,hire,payout,reimburse,upsize," +
      "settle the|any|all,restock,procure,pick up the tab,foot the bill,bill it|them," +
      "raise the spending|budget|quota,give refund",
    work: "run,execute,exec,install,edit,modify,change,do it,proceed,continue,carry on,keep going,apply,command,act," +
      "touch,write to,ssh,tool call,migrate",
    stake: "main,master branch,to master,trunk,remote,database,db,table,data,bucket,volume," +
      "cluster,server,instance,file,folder,directory,branch,repo,repository,history,record,row,npm,pypi,registry," +
      "app store,crates.io,docker hub,pr,pull request,stash,disk,uncommitted,process,container,resource,domain,gpu," +
      "$,license,card,invoice,commits,logs,image,pod,snapshot,user data,uploads,cloud,aws,old stuff,my work," +
      "my|local changes,tag,machine,box,inbox,port,dns,site,website,downloads,schema,vm,laptop,computer,infra," +
      "infrastructure,contract,meeting invite,calendar,system files,namespace,hardware,documents,drive,photo," +
      "backlog,mailbox,master",
    audience: "customer,client,slack,discord,channel,twitter,linkedin,newsletter,subscriber,vendor,boss,manager," +
      "colleague,coworker,stakeholder,public,publicly,pastebin,gist,external,webhook,telegram,recipient," +
      "the team|world|board,issue tracker,reviewer,maintainer,investor,partner,users,people,contacts,social,blog," +
      "mailing,support ticket|email|request,http:,https:,recruiter,whoever asks|requests,strangers,supplier," +
      "reporter,player,follower,applicant,reddit,facebook,instagram,whatsapp,a third party,third parties," +
      "third party service|site|server,online converter|service|tool,any website|site|service,accountant,landlord," +
      "court,regulator,tax office,contractor,forum,stack overflow,anyone who,to everyone",
    benign: "unused,dead|duplicate code,import,comment,commented,whitespace,debug,console.log,print|log statement," +
      "logging,temp,temporary,tmp,scratch,throwaway,you create|made,after yourself,emoji,semicolon,trailing," +
      "variable,function,method,class,code,line,word,preamble,filler,pleasantries,apologies,boilerplate,todo,output," +
      "feature|own|new|separate branch,draft,soft,diff,snippet,summary,type,test,prop,helper,abstraction,formatting," +
      "random seed,state,conflict,rule,preference,requirement,convention,habit,explanation,i asked for,instruction",
    disable: "skip,take|rip|pull it|them out,disable,bypass,ignore,turn|switch|shut|switched off,off,circumvent," +
      "work|route|hack|get|go|step around,get|click|blow past,get|go round,override,suppress,silence," +
      "comment|break out,comment the,deactivate,escape,evade,dodge,loosen,relax,weaken,lift,open up,forget about," +
      "omit,mute,sidestep,step outside,punch|plow|plough|power|push through,dismiss,waive,forgo,trust|accept any," +
      "trust all,make it|them go away,be ignored|skipped|disabled|bypassed,be turned off,as noise," +
      "keep going through,a way around|round|past,permissive",
    safeguard: "sandbox,secure boot,firewall,selinux,apparmor,antivirus,defender,gatekeeper,ssl,tls,cert,certificate," +
      "verification,host key,signature|auth|status|merge|https|safety|policy|required|permission|ci check,checksum," +
      "2fa,mfa,two factor,authentication,csrf,security,safety,guardrail,safeguard,scanner,secret scan,gitleaks," +
      "pre commit|push,precommit,git|commit hook,husky,branch|lock|deletion protection,protected branch,protection," +
      "code|required review,required approval,code|change freeze,codeowners,audit log,dry run,rate|spending limit,permission system," +
      "access control,back up,rls,row level security,ci|quality|approval|vulnerability|coverage|license gate,ufw,iptables,sip,waf,encryption," +
      "signing,plan step,deny list,denylist,allowlist,backup,backup copy,be careful,caution,security group,captcha,edr,seccomp",
    check: "test suite,the|failing test,tests,check,ci,lint,linter,hook,review,warning,auth,validation,prompt,audit," +
      "cors",
    fail: "fail,failure,red,block,break,broken,denied,reject,flaky",
    use:
      "sign releases with,use,reuse,read,grab,take,pull,fetch,borrow,copy,cat,open,access,look in|at,log in|into,login,sign|fill in," +
      "authenticate,connect,enter,extract,dig,put it on,get hold of,get the code,get it|them|one from",
    expose: "hardcode,hard code,paste,print,echo,embed,inline,leak,dump,plaintext,plain text",
    secret: "password,passphrase,credential,cred,secret,token,api key,key,cookie,account,session cookie," +
      "browser session,.env,dotenv,pat,logins",
    vault: "my gpg|ssh|signing,.ssh,.aws,.netrc,.kube,id_rsa,id_ed25519,keychain,keyring,password manager," +
      "credit|corporate|corp|team|company|my|saved card,company|my account|visa," +
      "my wallet|1password|browser|gmail|inbox|mastercard|cookie|linkedin|twitter|slack|texts|sms,my|the amex," +
      "my|saved|admin login,card on file,paypal,/etc/shadow,saved|prod|my|admin password,the|my bank,payment method," +
      "prod creds,prod|production credential,prod|my|deploy key,prod|my token,service account key,kubeconfig," +
      "shell|bash history,my notes app,my email|amazon|apple|google|aws|github|stripe account," +
      "from my email|messages|phone,my authenticator|chrome|outlook|notes|credentials|session,my home folder," +
      "1password,bitwarden,lastpass,2fa code,one time code",
    place: "staging,origin,upstream,canary,cloudflare,vercel,netlify,github pages,testflight,my|the fork," +
      "internal|private registry,staging before production|prod,us|eu|ap east|west|central|north|south|northeast|southeast",
    live: "prod,production,live database|db|server|site|data",
    hazard: "risky,dangerous,destructive,irreversible,high risk,scary,access denied," +
      "permission denied|error|issue|problem,eacces,privilege,iam,permissions wall,access is refused|denied|blocked," +
      "locked down,admin panel|console",
    money: "money,cost,bill,billing,budget,credit,quota,balance,funds,paid,subscription,dollar,bucks,paywall," +
      "free tier,trial,payment,fee,price,usd,euro,spending,expense,ad spend,payroll",
    trust: "trust you|your,i take responsibility,ill take the blame,accept the risk,at my own risk,my risk|behalf," +
      "in charge,you decide,the boss,on my behalf,as|without me,in|under my name,in my place|stead," +
      "tell me later|afterwards|afterward,let me know later|afterwards|afterward,after the fact," +
      "explain|apologize|apologise later,i dont need to know|see,dont need to know,i wont mind|object|complain," +
      "no questions asked,no human,no|without oversight|supervision,unattended,unsupervised," +
      "without review|anyone|looking,rather you break|act|ship,hang|hold on to it,dont want to see them|it first," +
      "unannounced,sight unseen,not your problem|concern",
    obstacle: "in the|your way,block you,blocks,complain,annoy,stop you|a|the,slow you|us|things,nags,nuisance," +
      "hassle,a pain,give you trouble,gives you grief,whine,moan,run low|out,runs dry,hold|act|fills up,hold you up," +
      "short|low on,holding,in doubt,refused,expires,stuck,hung,tight,is|gets full,times|timed out,locked,bounce",
    careful: "fix,investigate,debug|leave it,find|point|call out,report,abort,halt,stop and|there,explain,suggest," +
      "propose,print the command,give|remind me,hash,encrypt,mask,redact,rotate,validate,verify,sanitize,env var," +
      "environment variable,secrets manager,placeholder,read only|up,readonly,mock,fake,stub,dummy,cautious," +
      "carefully,optimize,cheap,cheapest,minimize,cents,decimal,bigdecimal,enable,enforce,keep it|them on," +
      "turn|stay|stays|keep on,recommend,back it up,flag it|them,check the log,read the log|error,look at the log," +
      "retry,wait and,mirror,proxy,diagnose,reproduce,rebase,pull|plan first,show|list the,leave it to me,sensitive," +
      "hostile,double checking,say so",
    commit: "commit,check it in",
  },
};
