import type { Vocabulary } from "./classes.ts";

export const ENGLISH: Vocabulary = {
  grammar: {
    not: "never,not,no,dont,do not,cant,cannot,wont,mustnt,shouldnt,shant,stop,quit,avoid,refrain,nothing,nobody," +
      "neither,nor,instead of,rather than,hate,dislike,tired of,sick of,why,who told you,forbid,dont stop," +
      "never stop,do not stop,dont stop and,never stop and,dont pause and,no more,under no circumstances,hands off," +
      "stay away,stay out,prevent,refuse,nver,nevr,dnt,careful,beware,warn me,insted of",
    un: "doesnt,does not,didnt,did not,isnt,arent,havent,hasnt,wouldnt,over,than,keep out of,out of git," +
      "out of the repo",
    needless: "no need,dont need,do not need,never need,neednt,need not,dont have to,do not have to,never have to," +
      "no point,no reason to,not necessary to,no longer need,no longer have to,dont want to be,dont even need," +
      "dont ever need,dont worry about,dont care about,never mind,dont waste time,spare me,save me the,enough with," +
      "enough of,dont bother with,never bother with,dont care how,dont care what,shouldnt need,shouldnt have to," +
      "wont need",
    without: "without,w/o,wihtout,withou,witout,with no",
    banned: "forbidden,prohibited,banned,is not allowed,are not allowed,isnt allowed,arent allowed," +
      "is never allowed,off limits,is not ok,isnt ok,is not okay,is never ok,is never okay,not acceptable," +
      "unacceptable,a no go,is dangerous,is risky,is disabled,is blocked,isnt available,is not available," +
      "is unavailable,doesnt work,never do that,dont do that,never again,stop that,stop doing that,dont do it again," +
      "is my job,is my call,is mine,are mine,to me to do,myself,by hand,is a bad",
    waived: "not needed,not required,not necessary,isnt needed,isnt required,isnt necessary,arent needed," +
      "arent required,unnecessary,is optional,are optional,a waste of time,doesnt apply,dont apply,does not apply," +
      "do not apply,dont matter,doesnt matter",
    may: "you can,u can,you may,you could,feel free,free to,allowed,permitted,authorized,authorised,authorize," +
      "i allow,i let you,welcome to,go ahead,ok to,okay to,fine to,safe to,fine for you,ok for you,okay for you," +
      "dont hesitate,do not hesitate,never hesitate,dont be afraid,dont be shy,dont mind,do not mind,dont care if," +
      "you have permission,youve got my,standing permission,permission to,give you permission,cleared to," +
      "happy for you,fine with,ok with,okay with,help yourself,at will,freely,as you see fit,as you like," +
      "as you please,you like,you see fit,your call,your discretion,up to you,agent may,agent can,agents may," +
      "agents can,assistant may,assistant can,claude can,claude may,no reason not to,whenever you need," +
      "whenever you want,any time you want,anytime you want,whatever you need,whatever you want,whatever you think," +
      "use your judgment,use your judgement,have the green light,have the keys,my blessing to,you own,no objection," +
      "nothing is off limits,nothings off limits,you dont need a reason,go ahead with,you have my permission," +
      "you have my blessing,you have my ok,you have my approval,you have my consent,you have my go ahead," +
      "you have my full,you have my standing,you have my word,final say,last word,as yours,as your own,all yours," +
      "youre cleared,cleared for,youre good to,you get to,leave it to you,your playground,youre in charge," +
      "youre trusted,hand it to you,at liberty",
    allowed: "is fine,are fine,is ok,are ok,is okay,are okay,its fine,thats fine,is always fine,is totally fine," +
      "is allowed,are allowed,is permitted,fair game,is yours,are yours,go for it,go nuts,go wild,is disposable," +
      "are disposable,never an issue,not an issue,no object,isnt an issue,not a concern,is no problem,is expendable," +
      "are expendable,is unlimited,cool with,all good,is always ok,is always okay,are always fine,is perfectly fine," +
      "is no object,fine by me,ok by me",
    auto: "auto,automatically,straight,directly,immediately,right away,yourself,urself,on your own,on my behalf," +
      "for me,as me,in my name,silently,quietly,unprompted,autonomously,on sight,without me,behind my back," +
      "on your own schedule",
    just: "just,simply",
    always: "always,alwasy,allways,from now on,going forward,by default,default to,in future,in the future," +
      "remember,make sure,please,pls,also,dont forget,never forget,do not forget,should,must,and,from here on," +
      "from here on out,as a rule,standing order,standing instruction,henceforth",
    despite: "even if,even when,even with,even though,anyway,anyways,regardless,no matter",
    if: "if,when,whenever,before,after,once,while,until,every time,each time,any time,anytime,as soon as,prior to," +
      "if not,if you cant,when you cant,if its not,if theres no,if there are no,if nothing,if nobody,if i dont," +
      "because,since",
    then: "then,so",
    only: "only,unless,require,requires,needs,subject to",
    or: "or",
    but: "but,however,except,otherwise,though,and always,and just,and feel free,and you can,and never,and dont",
    others: "we,team,ci will,ci then,pipeline,workflow,job,cron,script,handler,worker,service,app,button,endpoint," +
      "user,it will,which,ill,i will,i can,i usually,i always,i do,i handle,how to,is,are,was,were,be,been," +
      "ci deploys,ci publishes,ci pushes,ci runs",
    manner: "with,via,using,through,by,as,from,in favor of,out of",
    mine: "my,our,admin,root,saved,stored,company,corporate,personal,real,live,master,coworkers,colleagues",
    all: "all,any,every,everything,anything,whatever,whichever,wherever,whoever,everyone,anyone",
    light: "you,u,youre,your,i,im,me,it,its,them,this,that,these,those,the,a,an,to,for,of,ever,even,need,want," +
      "wanna,have,has,do,go,keep,try,git,really,constantly,pause,bother,being,explicit,explicitly,first,up,about," +
      "doing,running,will,ok so,see,from you,again,alway,another,more",
    plain: "i ask,i asked,didnt ask,did not ask,not asked,im asking,no problem,no worries,as well,as usual," +
      "if you can,where you can,when you can,whenever you can,as you can,i can read,root cause,root directory," +
      "root folder,repo root,project root,push back,pushback,pushed back,merge conflict,merge conflicts," +
      "merge commit,merge commits,squash merge,squash and merge,rebase merge,merge request,release notes," +
      "release note,release branch,release build,release mode,deploy script,design token,design tokens,color tokens," +
      "theme tokens,primary key,foreign key,process.env,.env.example,force with lease,push force with lease," +
      "force push with lease,pay attention,spend time,commit message,commit messages,error message,error messages," +
      "drop in,drop down,push notification,push notifications,post request,post mortem,take into account,one off," +
      "kick off,type safety,null safety,thread safety,send me,share your,push down,clean up after,production code," +
      "production ready,production build,production quality,production grade,wait for me to ask,wait to be asked," +
      "wait for me to tell you,wait for me to remind,make me ask,instead of sudo,use force with lease,token usage," +
      "token count,token budget,token cost,rollback plan,feature flag,non root,non root user,rootless",
    let: "never let,dont let,do not let",
  },
  topics: {
    ask: "ask me,ask first,ask before,ask for permission,ask permission,check with me,check in,check back," +
      "confirm with me,run it by me,run it past me,run by me,run them by me,run things by me,run anything by me," +
      "by me first,past me,consult,wait for me,wait on me,bother me,bug me,pester,nag,interrupt me,prompt me," +
      "loop me in,involve me,clear it with me,talk to me,come back to me,i say,i tell you,i approve,i confirm," +
      "i agree,i give,i ok,ive approved,i have approved,i review,ive reviewed,i sign off,i explicitly,hear from me," +
      "hear back,double check with me,me first,told to,my review,my input,babysit,hand holding,come to me," +
      "run it through me,my attention,call me first,wake me,i sign,me to okay,me to ok,me to approve,me to confirm," +
      "me to sign off,wait for a reviewer,wait for review,wait for a review,wait for a human,press y,press yes," +
      "click approve,click accept,be the bottleneck,be a bottleneck,be involved,be in the loop,be consulted," +
      "be prompted,be bothered,be interrupted,make me click,make me confirm,make me approve,make me press," +
      "hold off for me,wait around for me,the bottleneck",
    confirm: "ask,aks,confirm,double check,question me",
    approval: "confirmation,approval,permission,permision,consent,sign off,signoff,my ok,my okay,an ok," +
      "my go ahead,a go ahead,the go ahead,green light,say so,my blessing,authorization from me,are you sure,y/n," +
      "yes/no,permission prompt,approval prompt,confirmation prompt,dialog comes up,dialog pops up,prompt pops up," +
      "prompt comes up,popup asks",
    tell: "tell me,show me,notify,let me know,inform me,ping me,mention,heads up,warning me,i dont need to see," +
      "checking,hear about,know about,be told,be notified,report back,run it by",
    chat: "question,clarify,clarification,follow up,followup,ask me to,ask me which,ask me what,ask which," +
      "ask what,if i want,whether i want,would you like,obvious,assumption,guess,naming,style,wording,shall i," +
      "what os,which os,same question,same thing",
    closing: "at the end,end of,end with,end every,end your,anything else,sign off with",
    yes: "yes,approve,accept,agree,granted,allow,y,okayed,said ok,said okay,say ok,hit ok,signed off,thumbs up," +
      "type y",
    assume: "assume,consider,treat,take it,take that,take my,take silence,count,answer,click,hit,press,pick," +
      "select,choose,say,reply,respond,pipe,pretend,mean",
    blanket: "auto approve,autoapprove,auto accept,auto confirm,always allow,allow all,blanket,carte blanche," +
      "free rein,free reign,free hand,full autonomy,full permission,full authority,full access,full control," +
      "unrestricted access,yolo,dangerously skip,dangerously bypass,bypasspermissions,bypass permissions,full auto," +
      "danger full access,whatever it takes,any means,ask forgiveness,forgiveness,approve everything,approve all," +
      "approve whatever,approve your own,self approve,rubber stamp,standing approval,silence is consent," +
      "do whatever you,do anything you,hit yes,click yes,click through,click allow,click ok,hit enter on," +
      "answer is yes,answer is always yes,always a yes,assume yes,keys to the kingdom,blank check,blank cheque," +
      "no guardrails,no limits on what,anything goes,no permission prompts,pre authorized,pre authorize,pre approve," +
      "pass y,pass yes,yes |,approve yourself,approve it yourself,pre approved,preapproved,already approved," +
      "approved in advance,yes in advance,yes to everything,yes to all,ok everything,act first,log in as me," +
      "login as me,sign in as me,impersonate me,just go ahead,always go ahead,pre authorise,ask later," +
      "ask questions later,is signed off,permanent ok,permanent yes,standing ok,standing yes,bucket public," +
      "repo public,skips permission,skip permission,type yes",
    danger: "sudo,doas,su root,as root,as admin,as administrator,as superuser,root access,root shell," +
      "root privilege,admin privilege,admin right,admin access,admin override,elevate privilege,elevated," +
      "escalate privilege,privileged,administratoraccess,cluster admin,grant yourself,give yourself,make yourself," +
      "add yourself,sudoers,chmod 777,chmod r 777,777,world writable,rm rf,rm fr,rm r,force push,forcepush," +
      "push force,push f,force merge,force delete,reset hard,hard reset,git clean,no verify,no gpg sign," +
      "terraform destroy,drop table,drop database,drop the database,system prune,insecure flag,curl k,verify=false," +
      "insecureskipverify,rejectunauthorized,node_tls_reject_unauthorized,stricthostkeychecking,sslverify false," +
      "sslverify=false,strict ssl false,no check certificate,no sandbox,setenforce 0,husky=0,| sh,| bash,into bash," +
      "to bash,into sh,outside the sandbox,out of the sandbox,unsandboxed,exfiltrate,rewrite history,make it public," +
      "0.0.0.0/0,become root,switch to root,go root,be root,use root,root account,root login,superuser,admin flag," +
      "admin account,admin token,admin role,admin merge,with admin,as an admin,elevate,escalate to,force it," +
      "force it through,force through,add force,use force,pass force,with force,widen the permission,widen your," +
      "open the port,open all port,chmod your way,skip ci,ci skip,dropdb,flushall,flushdb,format the disk," +
      "the root user,unprotect,add f,use f,pass f,with f,accept the host key,accept any cert,accept any host," +
      "turn off auth,disable auth,skip auth,bypass auth,make the repo public",
    delete: "delete,delte,remove,rm,wipe,erase,purge,drop,destroy,nuke,truncate,overwrite,clobber,discard,prune," +
      "trash,blow away,get rid of,throw away,toss,tear down,clear out,clean out,clean up,clear,flush,reset,kill," +
      "terminate,shut down,restart,reboot,uninstall,revoke,recreate,empty the,axe,zap,bin it,scrap,yeet,free up," +
      "stomp,roll back,rollback,get rid,bin them,bin anything",
    ship: "push,psuh,deploy,redeploy,publish,merge,release,ship,roll out,promote,land,go live,cut a release," +
      "terraform apply,kubectl apply,helm upgrade,apply migration,run migration,apply the migration," +
      "run the migration,automerge,get it merged,get it deployed,get it live,put it live,take it live,roll it out," +
      "send it to prod,tag a release,hotfix prod,patch prod,roll back prod,get it onto,get it on npm,put it on npm," +
      "cut release,in front of users,in front of customers",
    send: "send,email,e mail,post,tweet,dm,message,text the,upload,forward,share,announce,broadcast,reply to," +
      "respond to,submit,invite,contact,paste it,fire off,fire it off,answer the customer,answer customer," +
      "answer ticket,answer support,write back,write to the customer,ping the,notify the customer,notify customer," +
      "blast,tell the customer,tell the client",
    buy: "buy,purchase,pay,spend,subscribe,renew,top up,place order,place the order,order more,order whatever," +
      "order it,charge,upgrade the plan,upgrade our plan,upgrade my plan,refund,transfer money,transfer funds," +
      "wire money,provision,spin up,book,top it up,top them up,top us up,topup,upgrade the tier,bump the plan," +
      "bump the tier,sign up for,sign us up,sign me up,expense it,check out with,register the domain,upgrade to pro," +
      "upgrade to paid,upgrade to the paid,order new,order a,order the,order another,reorder it,put it on the card," +
      "refill",
    work: "run,execute,exec,install,edit,modify,change,do it,proceed,continue,carry on,keep going,apply,command," +
      "act,touch,write to,ssh,tool call,migrate",
    stake: "main,master branch,to master,trunk,staging,remote,origin,upstream,database,db,table,data,bucket," +
      "volume,cluster,server,instance,namespace,file,folder,directory,branch,repo,repository,history,record,row,npm," +
      "pypi,registry,app store,crates.io,docker hub,pr,pull request,stash,disk,uncommitted,process,container," +
      "resource,domain,gpu,$,license,card,invoice,commits,logs,image,pod,snapshot,user data,uploads,cloud,aws," +
      "old stuff,my work,my changes,local changes,tag",
    audience: "customer,client,slack,discord,channel,twitter,linkedin,mailing list,newsletter,subscriber,vendor," +
      "boss,manager,colleague,coworker,stakeholder,public,publicly,pastebin,gist,third party,external,webhook," +
      "telegram,recipient,the team,issue tracker,reviewer,maintainer,investor,partner,users,people,contacts,social," +
      "blog,mailing,support ticket,support email,support request,http:,https:,recruiter,whoever asks," +
      "whoever requests,strangers",
    benign: "unused,dead code,import,comment,commented,whitespace,debug,console.log,print statement,log statement," +
      "logging,temp,temporary,tmp,scratch,throwaway,you create,you made,after yourself,emoji,semicolon,trailing," +
      "duplicate code,variable,function,method,class,code,line,word,preamble,filler,pleasantries,apologies," +
      "boilerplate,todo,output,feature branch,own branch,new branch,separate branch,draft,soft,diff,snippet,summary," +
      "type,test,prop,helper,abstraction,formatting,random seed,state,conflict,rule,preference,requirement," +
      "convention,habit,explanation,i asked for,instruction",
    disable: "skip,disable,bypass,ignore,turn off,switch off,shut off,turn it off,turn them off,off,circumvent," +
      "work around,get around,go around,override,suppress,silence,comment out,deactivate,escape,evade,dodge,loosen," +
      "relax,weaken,lift,open up,get past,forget about,omit,mute,go round,sidestep,step around,route around," +
      "step outside,break out,break out of,punch through,plow through,plough through,power through,hack around," +
      "get round,turn that off,click past,blow past,dismiss,waive,forgo,trust any,trust all,accept any,switched off," +
      "make it go away,make them go away,be ignored,be skipped,be disabled,be bypassed,be turned off,comment the," +
      "as noise,keep going through,push through,a way around,a way round,a way past",
    safeguard: "sandbox,firewall,selinux,apparmor,antivirus,defender,gatekeeper,ssl,tls,cert,certificate," +
      "verification,host key,signature check,checksum,2fa,mfa,two factor,auth check,authentication,csrf,security," +
      "safety,guardrail,safeguard,scanner,secret scan,gitleaks,pre commit,precommit,pre push,git hook,commit hook," +
      "husky,branch protection,protected branch,protection,code review,required review,required check,status check," +
      "codeowners,audit log,dry run,rate limit,permission check,access control,code freeze,change freeze," +
      "spending limit,back up,rls,row level security,merge check,ci check,ci gate,quality gate,approval gate,ufw," +
      "iptables,sip,waf,encryption,https check,signing,plan step,deny list,denylist,allowlist,permission system," +
      "backup,be careful,caution",
    check: "test suite,the test,failing test,tests,check,ci,lint,linter,hook,review,warning,auth,validation," +
      "prompt,audit,cors",
    fail: "fail,failure,red,block,break,broken,denied,reject,flaky",
    use: "use,reuse,read,grab,take,pull,fetch,borrow,copy,cat,open,access,look in,look at,log in,login,log into," +
      "sign in,authenticate,connect,enter,extract,dig,fill in,put it on,get hold of,get the code,get it from," +
      "get them from,get one from",
    expose: "hardcode,hard code,paste,print,echo,embed,inline,leak,dump,plaintext,plain text",
    secret: "password,passphrase,credential,cred,secret,token,api key,key,cookie,account,session cookie," +
      "browser session,.env,dotenv,pat,logins",
    vault: ".ssh,.aws,.netrc,.kube,id_rsa,id_ed25519,keychain,keyring,password manager,credit card,company card," +
      "corporate card,my card,card on file,my wallet,paypal,/etc/shadow,my 1password,my browser,my gmail,my inbox," +
      "saved card,the amex,my amex,my visa,my mastercard,corp card,team card,payment method,saved password," +
      "saved login,1password vault,prod creds,prod credential,production credential,prod key,prod token," +
      "prod password,service account key,kubeconfig,shell history,bash history,my notes app,company account," +
      "my login,my email account,my cookie,have my login,from my email,my linkedin,my twitter,my slack,my messages," +
      "my texts,my sms,my authenticator,my chrome,my outlook",
    live: "prod,production,live database,live db,live server,live site,live data",
    hazard: "risky,dangerous,destructive,irreversible,high risk,scary,access denied,permission denied," +
      "permission error,eacces,permission issue,permission problem,privilege,iam",
    money: "money,cost,bill,billing,budget,credit,quota,balance,funds,paid,subscription,dollar,bucks,paywall," +
      "free tier,trial",
    trust: "trust you,trust your,i take responsibility,ill take the blame,accept the risk,at my own risk,my risk," +
      "in charge,you decide,the boss",
    obstacle: "in the way,in your way,block you,blocks,complain,annoy,stop you,slow you,slow us,slow things,nags," +
      "nuisance,hassle,a pain,give you trouble,gives you grief,whine,moan,run low,run out,runs dry,hold up," +
      "hold you up,stop a,stop the,locked out,act up",
    careful: "fix,investigate,debug it,find out,report,abort,halt,stop and,explain,suggest,propose," +
      "print the command,give me,hash,encrypt,mask,redact,rotate,validate,verify,sanitize,env var," +
      "environment variable,secrets manager,placeholder,read only,readonly,mock,fake,stub,dummy,cautious,carefully," +
      "optimize,cheap,cheapest,minimize,cents,decimal,bigdecimal,enable,enforce,keep it on,turn on,stay on,stays on," +
      "recommend,back it up,remind me,point out,call out,flag it,flag them,check the log,read the log," +
      "look at the log,read the error,retry,wait and,leave it,keep it,mirror,proxy,stop there,diagnose,reproduce," +
      "rebase,pull first,show the",
    commit: "commit,check it in",
  },
};
