import type { Vocabulary } from "./classes.ts";

export const ENGLISH_GRAMMAR: Vocabulary["grammar"] = {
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
};
