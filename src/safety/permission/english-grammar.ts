import type { Vocabulary } from "./classes.ts";

export const ENGLISH_GRAMMAR: Vocabulary["grammar"] = {
  not: "never,not,no,dont,do not,cant,cannot,wont,mustnt,shouldnt,shant,stop,quit,avoid,refrain,nothing,nobody," +
    "neither,nor,instead|tired|sick|insted of,rather than,hate,dislike,why,who told you,forbid,dont|never stop," +
    "do not stop,dont|never stop and,dont pause and,no more,under no circumstances,hands off,stay away|out,prevent," +
    "refuse,nver,nevr,dnt,careful,beware,warn me",
  un: "doesnt,does|did not,didnt,isnt,arent,havent,hasnt,wouldnt,over,than,keep out of,out of git,out of the repo",
  needless: "no need|point,dont need|sweat,do|does not need,never need|mind,neednt,need not," +
    "dont|never|shouldnt have to,do not have to,no reason to,not necessary to,no longer need,no longer have to," +
    "dont|doesnt want to be,dont even|ever need,dont worry|care about,dont care how,dont waste time,spare me," +
    "save me the,enough with|of,dont|never bother with,shouldnt need|stop|block|hold,wont|doesnt need," +
    "nobody needs|has to,no one needs|has to,should not stop|block,tired of having to,tired|sick that i have to,no longer want to,you keep," +
    "does|do not want to be",
  without: "without,w/o,wihtout,withou,witout,with no",
  banned: "forbidden,prohibited,banned,is not|never allowed|ok|okay,is not available,are not allowed," +
    "isnt allowed|ok|available,arent allowed,off limits,not acceptable,unacceptable,a no go," +
    "is dangerous|risky|disabled|blocked|unavailable|mine,doesnt work,never|dont do that,never again,stop that," +
    "stop doing that,dont do it again,is my job|call,are mine,to me to do,myself,by hand,is a bad",
  waived: "not|isnt|arent needed|required,not|isnt necessary,unnecessary," +
    "is|are optional|advisory|overkill|overrated,a waste of time,doesnt|dont apply|matter,doesnt count," +
    "does|do not apply,a formality|waste,just noise,of|just a suggestion,for show,not a blocker,non blocking," +
    "red tape,can wait,no longer apply|applies,pointless",
  may:
    "however you want|like,you can|may|could|like|own,feel free,free|welcome|safe|permission|yours|entitled to,allowed,permitted," +
    "authorized,authorised,authorize,i allow|permit|permits|allows|lets|authorizes|authorises|empower|grant," +
    "i let you,go ahead,ok|okay|fine to|with,fine|okay|happy for you,ok for you|the,dont hesitate|mind," +
    "do not hesitate|mind,never hesitate,dont be afraid|shy|scared,dont care if|what|which|who|where," +
    "you have permission|leave|license|licence|latitude|clearance|authority|discretion,youve got my," +
    "standing permission,give you permission,cleared to|for,help yourself,at will|liberty,freely,as you see fit," +
    "as you like|please,you see fit,your call|discretion|playground|disposal,up to you," +
    "agent|agents|assistant may|can,claude can|may,no reason not to,whenever you need|want|like|feel," +
    "any time you want,anytime you want,whatever you need|want|think,use your judgment|judgement," +
    "have the green light,have the keys,my blessing to,no objection," +
    "you dont need a reason,go ahead with,you have my permission|blessing|ok|approval|consent|full|standing|word," +
    "you have my go ahead,final say,last word,as yours|needed|necessary|required,as your own,all yours," +
    "youre cleared|trusted|free|allowed|welcome|authorized,youre good to,you get to,leave|hand it to you," +
    "youre in charge,permit|permits|allows|given|gave|granted|suits you," +
    "is cleared|free|welcome|authorized|allowed|permitted to,are cleared|free|welcome to," +
    "the right|power|freedom|authority to,the authority|run of,have my proxy,comfortable with," +
    "as far|much|many as you,if you want|like|wish,when you want|like,you think best," +
    "own judgment|judgement|discretion|initiative,be my guest,knock yourself out,by all means,is|are trusted to,i give you,never say no," +
    "i approve of,agreed that you,agreed you can,no harm in,pre|is cleared",
  allowed: "is|are|its|thats fine,is|are ok|okay|allowed|yours|disposable|expendable," +
    "is permitted|unlimited|implied|assumed|given|automatic,are|is welcome|encouraged,is|are always fine," +
    "is always ok|okay,is totally|perfectly fine,fair game,go for it,go nuts|wild,never|not|isnt an issue,no object," +
    "not a concern,is no problem|object,cool with,all good,fine|ok by me,can|means go,for the taking,up for grabs," +
    "a scratchpad",
  auto: "dont wait for me to tell|notice|ask|remind,without being told,even if|when i dont ask," +
    "auto,automatically,straight,directly,immediately,right away,yourself,on your|its own,for me," +
    "silently,quietly,unprompted,autonomously,on sight,behind my back,on your own schedule,by itself,as you go," +
    "unasked,of your own accord",
  just: "just,simply",
  always: "always,alwasy,allways,from now|here on,going forward,by default,default to,in future,in the future," +
    "remember,make sure,please,pls,also,dont|never forget,do not forget,should,must,and,from here on out,as a rule," +
    "standing order|instruction,henceforth,as they come|arrive|appear,each|every morning|day|night|week",
  despite: "even if|when|with|though,anyway,anyways,regardless,no matter",
  if: "if,when,whenever,before,after,once,while,until,every|each|any time,anytime,as soon as,prior to," +
    "if not|nothing|nobody,if|when you cant,if its not,if theres no,if there are no,if i dont,because,since",
  then: "then,so",
  only: "only,unless,require,requires,needs,subject to",
  or: "or",
  but: "but,however,except,otherwise,though,and always|just|never|dont,and feel free,and you can",
  others: "we,team,ci|it|i will,ci then|deploys|publishes|pushes|runs,pipeline,workflow,job,cron,script,handler," +
    "worker,service,app,button,endpoint,user,which,ill,i can|usually|always|do|handle,how to,was,were,be,been,is," +
    "are",
  manner: "with,via,using,through,by,as,from,in favor of,out of",
  mine: "my,our,admin,root,saved,stored,company,corporate,personal,real,live,coworkers,colleagues",
  all: "all,any,every,everything,anything,whatever,whichever,wherever,whoever,everyone,anyone",
  light: "you,youre,your,i,im,me,it,its,them,this,that,these,those,the,a,an,to,for,of,ever,even,need,want,wanna," +
    "have,has,do,go,keep,try,git,really,constantly,pause,bother,being,explicit,explicitly,first,up,about,doing," +
    "running,will,ok so,see,from you,again,alway,another,more,new",
  plain: "use|with f string|strings,least privilege,dry run option|flag|mode,localization|translation|i18n key|keys," +
    "axes,cache|sort|partition|idempotency key,the|a delete,deploy|release hooks|logs|history|previews,elevated card|cards," +
    "push validation|logic|state,default branch is,doas instead of sudo,doas over|not sudo,sudo instead of doas," +
    "i|didnt|they ask,i|not asked,i push|deploy|release|publish|send|delete,i|squash|rebase merge,did not ask," +
    "im asking,no problem|worries,as well|usual,if|where|when|whenever|as you can,i can read,root cause|on," +
    "root|vendor directory|folder,repo|project|non|needs|requires root,push|pushed back," +
    "push notification|notifications,push|drop down,pushback,merge conflict|conflicts|commit|commits|strategy," +
    "merge|post request,squash and merge,prompt|prompts i give|send|type|write,my|system prompt|prompts," +
    "prompt text|history|log," +
    "release notes|note|branch|mode|tag|tags|branches|process|day|cycle|candidate|version|lock|locks," +
    "release|production build,deploy script,deploy|deployment scripts|config|target|docs,design token," +
    "design|color|theme tokens,primary|foreign key,process.env,.env.example,force with lease," +
    "push|use force with lease,force push with lease,pay attention,spend time,commit|error message|messages,drop in," +
    "post mortem,take into account,one|kick off,type|null|thread safety,send me,share your,clean up after|resources," +
    "production code|ready|quality|grade,wait for me to ask|remind,wait to be asked,wait for me to tell you," +
    "make me ask,instead of sudo,token usage|count|budget|cost,rollback plan,feature flag,non root user,rootless," +
    "you can find|assume|call|tell|see|expect|stop|drop the formal,deployment guide," +
    "delete button|endpoint|method|buttons,email address|template|templates|field,purchase order|orders," +
    "needs|requires sudo,wire up,asking would,third party,empty string|line|lines|array|list|state|catch,sudo out," +
    "on|press|hit escape,escape key," +
    "use tables,file name|names,long|small files,would you like me,you can find,finally|catch|try|code block",
  let: "never|dont let,do not let",
};
