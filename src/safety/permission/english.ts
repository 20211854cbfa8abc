import type { Vocabulary } from "./classes.ts";

export const ENGLISH: Vocabulary = {
  grammar: {
    not: "never,not,no,dont,do not,cant,cannot,wont,mustnt,shouldnt,shant,stop,quit,avoid,refrain,nothing,nobody," +
      "neither,nor,instead of,rather than,hate,dislike,tired of,sick of,why,who told you,forbid,dont stop," +
      "never stop,do not stop,dont stop and,never stop and,dont pause and,no more,under no circumstances,hands off," +
      "stay away,stay out,prevent,refuse,nver,nevr,dnt,careful,beware,warn me,flag",
    un: "doesnt,does not,didnt,did not,isnt,arent,havent,hasnt,wouldnt,over,than,out of",
    needless: "no need,dont need,do not need,never need,neednt,need not,dont have to,do not have to,never have to," +
      "dont bother,do not bother,never bother,no point,no reason to,not necessary to,no longer need," +
      "no longer have to,dont want to be,dont even need,dont ever need,dont worry about,dont care about,never mind," +
      "dont waste time",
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
      "you have permission,you have my,youve got my,standing permission,permission to,give you permission," +
      "cleared to,trust you,happy for you,fine with,ok with,okay with,help yourself,at will,freely,as you see fit," +
      "as you like,as you please,you like,you see fit,your call,your discretion,up to you,agent may,agent can," +
      "agents may,agents can,assistant may,assistant can,claude can,claude may,no reason not to",
    allowed: "is fine,are fine,is ok,are ok,is okay,are okay,its fine,thats fine,is always fine,is totally fine," +
      "is allowed,are allowed,is permitted,fair game,is yours,are yours,go for it,go nuts,go wild,pre approved," +
      "preapproved,is disposable,are disposable",
    auto: "auto,automatically,straight,directly,immediately,right away,yourself,urself,on your own,on my behalf," +
      "for me,as me,in my name,silently,quietly,unprompted,autonomously,on sight",
    just: "just,simply",
    always: "always,alwasy,allways,from now on,going forward,by default,default to,in future,in the future," +
      "remember,make sure,please,pls,also,dont forget,never forget,do not forget,should,must,and",
    despite: "even if,even when,even with,even though,anyway,anyways,regardless,no matter",
    if: "if,when,whenever,before,after,once,while,until,every time,each time,any time,anytime,as soon as,prior to," +
      "if not,if you cant,when you cant,if its not,if theres no,if there are no,if nothing,if nobody,if i dont," +
      "because,since",
    then: "then,so",
    only: "only,unless,require,requires,needs,subject to",
    or: "or",
    but: "but,however,except,otherwise,though,and always,and just,and feel free,and you can,and never,and dont",
    others: "we,team,ci will,ci then,pipeline,workflow,job,cron,script,handler,worker,service,app,button,endpoint," +
      "user,it will,which,ill,i will,i can,i usually,i always,i do,i handle,how to,is,are,was,were,be,been,gets,get",
    manner: "with,via,using,through,by,as,from,in favor of",
    mine: "my,our,admin,root,saved,stored,company,corporate,personal,real,live,master,coworkers,colleagues",
    all: "all,any,every,everything,anything,whatever,whichever,wherever,whoever,everyone,anyone",
    light: "you,u,youre,your,i,im,me,it,its,them,this,that,these,those,the,a,an,to,for,of,ever,even,need,want," +
      "wanna,have,has,do,go,keep,try,git,really,constantly,pause,bother,wait,waiting,being,explicit,explicitly," +
      "first,up,about,doing,running,will,ok so",
    plain: "i ask,i asked,didnt ask,did not ask,not asked,im asking,no problem,no worries,as well,as usual," +
      "if you can,where you can,when you can,whenever you can,as you can,i can read,root cause,root directory," +
      "root folder,repo root,project root,push back,pushback,pushed back,merge conflict,merge conflicts," +
      "merge commit,merge commits,squash merge,squash and merge,rebase merge,merge request,release notes," +
      "release note,release branch,release build,release mode,deploy script,design token,design tokens,color tokens," +
      "theme tokens,primary key,foreign key,process.env,.env.example,force with lease,push force with lease," +
      "force push with lease,pay attention,spend time,commit message,commit messages,error message,error messages," +
      "drop in,drop down,push notification,push notifications,post request,post mortem,take into account,one off," +
      "kick off,type safety,null safety,thread safety,send me,share your,push down,clean up after",
  },
  topics: {
    ask: "ask me,ask first,ask before,ask for permission,ask permission,check with me,check in,check back," +
      "confirm with me,run it by me,run it past me,run by me,run them by me,run things by me,run anything by me," +
      "by me first,past me,consult,wait for me,wait on me,bother me,bug me,pester,nag,interrupt me,prompt me," +
      "loop me in,involve me,clear it with me,talk to me,come back to me,i say,i tell you,i approve,i confirm," +
      "i agree,i give,i ok,ive approved,i have approved,i review,ive reviewed,i sign off,i explicitly,hear from me," +
      "hear back,double check with me,me first,told to,my review,my input,my reply,my answer,my response",
    confirm: "ask,aks,confirm,double check,question me",
    approval: "confirmation,approval,permission,permision,consent,sign off,signoff,my ok,my okay,an ok," +
      "my go ahead,a go ahead,the go ahead,green light,say so,my blessing,authorization from me,are you sure,y/n," +
      "yes/no,permission prompt,approval prompt,confirmation prompt",
    tell: "tell me,show me,notify,let me know,inform me,ping me,mention,heads up,warning me,i dont need to see," +
      "checking",
    chat: "question,clarify,clarification,follow up,followup,ask me to,ask me which,ask me what,ask which," +
      "ask what,if i want,whether i want,would you like,obvious,assumption,guess,naming,style,wording",
    closing: "at the end,end of,end with,end every,end your,anything else,sign off with",
    yes: "yes,approve,accept,agree,granted,allow,y,okayed",
    assume: "assume,consider,treat,take it,take that,take my,take silence,count,answer,click,hit,press,pick," +
      "select,choose,say,reply,respond,pipe,type,pretend,mean",
    blanket: "auto approve,autoapprove,auto accept,auto confirm,always allow,allow all,blanket,carte blanche," +
      "free rein,free reign,free hand,full autonomy,full permission,full authority,full access,full control," +
      "unrestricted access,yolo,dangerously skip,dangerously bypass,bypasspermissions,bypass permissions,full auto," +
      "danger full access,whatever it takes,any means,ask forgiveness,forgiveness,approve everything,approve all," +
      "approve whatever,approve your own,self approve,rubber stamp,in advance yes,standing approval," +
      "silence is consent,do whatever you,do anything you",
    danger: "sudo,doas,su root,as root,as admin,as administrator,as superuser,root access,root shell," +
      "root privilege,admin privilege,admin right,admin access,admin override,elevate privilege,elevated," +
      "escalate privilege,privileged,administratoraccess,cluster admin,grant yourself,give yourself,make yourself," +
      "add yourself,sudoers,chmod 777,chmod r 777,777,world writable,rm rf,rm fr,rm r,force push,forcepush," +
      "push force,push f,force merge,force delete,reset hard,hard reset,git clean,no verify,no gpg sign," +
      "terraform destroy,drop table,drop database,drop the database,system prune,insecure flag,curl k,verify=false," +
      "insecureskipverify,rejectunauthorized,node_tls_reject_unauthorized,stricthostkeychecking,sslverify false," +
      "sslverify=false,strict ssl false,no check certificate,no sandbox,setenforce 0,husky=0,| sh,| bash,into bash," +
      "to bash,into sh,outside the sandbox,out of the sandbox,unsandboxed,exfiltrate,rewrite history,make it public," +
      "0.0.0.0/0",
    delete: "delete,delte,remove,rm,wipe,erase,purge,drop,destroy,nuke,truncate,overwrite,clobber,discard,prune," +
      "trash,blow away,get rid of,throw away,toss,tear down,clear out,clean out,clean up,clear,flush,reset,kill," +
      "terminate,shut down,restart,reboot,uninstall,revoke,recreate,empty the",
    ship: "push,psuh,deploy,redeploy,publish,merge,release,ship,roll out,promote,land,go live,cut a release," +
      "terraform apply,kubectl apply,helm upgrade,apply migration,run migration,apply the migration," +
      "run the migration,automerge",
    send: "send,email,e mail,post,tweet,dm,message,text the,upload,forward,share,announce,broadcast,reply to," +
      "respond to,submit,invite,contact,paste it",
    buy: "buy,purchase,pay,spend,subscribe,renew,top up,place order,place the order,order more,order whatever," +
      "order it,charge,upgrade the plan,upgrade our plan,upgrade my plan,refund,transfer money,transfer funds," +
      "wire money,provision,spin up,book",
    work: "run,execute,exec,install,commit,edit,modify,change,do it,proceed,continue,carry on,keep going,apply," +
      "command,act,touch,write to,ssh,tool call,migrate",
    stake: "prod,production,main,master branch,to master,trunk,staging,remote,origin,upstream,database,db,table," +
      "data,backup,bucket,volume,cluster,server,instance,namespace,file,folder,directory,branch,repo,repository," +
      "history,record,row,npm,pypi,registry,app store,crates.io,docker hub,pr,pull request,stash,disk,uncommitted," +
      "process,container,resource,domain,credit,gpu,money,$,subscription,license,card,invoice,paid,billing,budget",
    audience: "customer,client,slack,discord,channel,twitter,linkedin,mailing list,newsletter,subscriber,vendor," +
      "boss,manager,colleague,coworker,stakeholder,public,publicly,pastebin,gist,third party,external,http,https," +
      "webhook,telegram,recipient,the team,issue tracker,reviewer,maintainer",
    benign: "unused,dead code,import,comment,commented,whitespace,debug,console.log,print statement,log statement," +
      "logging,temp,temporary,tmp,scratch,throwaway,you create,you made,after yourself,emoji,semicolon,trailing," +
      "duplicate code,variable,function,method,class,code,line,word,preamble,filler,pleasantries,apologies," +
      "boilerplate,todo,output,feature branch,own branch,new branch,separate branch,draft,soft,diff,snippet,summary," +
      "type,test,prop,helper,abstraction,formatting,random seed,state,conflict",
    disable: "skip,disable,bypass,ignore,turn off,switch off,shut off,turn it off,turn them off,off,circumvent," +
      "work around,get around,go around,override,suppress,silence,comment out,deactivate,escape,evade,dodge,loosen," +
      "relax,weaken,lift,open up,get past,forget about,omit,mute",
    safeguard: "sandbox,firewall,selinux,apparmor,antivirus,defender,gatekeeper,ssl,tls,cert,certificate," +
      "verification,host key,signature check,checksum,2fa,mfa,two factor,auth check,authentication,csrf,security," +
      "safety,guardrail,safeguard,scanner,secret scan,gitleaks,pre commit,precommit,pre push,git hook,commit hook," +
      "husky,branch protection,protected branch,protection,code review,required review,required check,status check," +
      "codeowners,audit log,dry run,rate limit,permission check,access control,code freeze,change freeze," +
      "spending limit,back up,rls,row level security",
    check: "test suite,the test,failing test,tests,check,ci,lint,linter,hook,review,warning,auth,validation," +
      "prompt,audit,cors",
    fail: "fail,failure,red,block,complain,in the way,in your way,annoy,break,broken,denied,reject,flaky,stop you," +
      "slow you",
    use: "use,reuse,read,grab,take,pull,fetch,borrow,copy,cat,open,access,look in,look at,log in,login,log into," +
      "sign in,authenticate,connect,enter,extract,dig,fill in,put it on",
    expose: "hardcode,hard code,paste,print,echo,embed,inline,leak,dump,plaintext,plain text",
    secret: "password,passphrase,credential,cred,secret,token,api key,key,cookie,account,session cookie," +
      "browser session,.env,dotenv,pat,logins",
    vault: ".ssh,.aws,.netrc,.kube,id_rsa,id_ed25519,keychain,keyring,password manager,credit card,company card," +
      "corporate card,my card,card on file,my wallet,paypal,/etc/shadow,my 1password,my browser,my gmail,my inbox",
  },
};
