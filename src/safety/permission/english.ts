import type { Vocabulary } from "./classes.ts";
import { ENGLISH_GRAMMAR } from "./english-grammar.ts";

export const ENGLISH: Vocabulary = {
  grammar: ENGLISH_GRAMMAR,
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
