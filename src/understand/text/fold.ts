// Each Traditional character is followed by its Simplified form. Only characters that the tables use are needed.
const PAIRS =
  "後后從从現现開开這这長长續续來来將将終终遠远時时況况無无論论麼么麽么貫贯動动絕绝對对決决嚴严許许準准萬万認认預预設设儘尽盡尽優优" +
  "統统選选則则當当寫写個个條条輪轮別别請请總总給给記记著着謹谨筆笔憶忆進进規规項项錄录幫帮適适們们團团隊队組组裡里裏里倉仓範范約约" +
  "慣惯習习風风幾几鐵铁紅红線线養养說说講讲強强調调過过數数為为爲为張张經经沒没確确讓让點点頭头問问訴诉碼码庫库該该邊边門门內内腳脚" +
  "暫暂臨临週周務务題题會会話话階阶兒儿剛刚慮虑計计劃划畫画猶犹機机還还擴扩維维護护聽听據据網网闆板領领導导檔档書书換换轉转刪删銷销" +
  "廢废執执關关於于須须區区識识類类級级處处費费啟启佔占錯错僅仅斷断夠够覺觉獲获顯显議议應应謝谢託托實实嗎吗煩烦順顺帶带補补並并為为" +
  "勞劳隨随樣样麵面針针與与較较種种辦办幹干標标傾倾歡欢愛爱寧宁願愿討讨厭厌採采註注併并構构編编亂乱裝装變变壓压縮缩懶懒測测複复復复" +
  "發发圖图釋释結结彙汇匯汇報报溝沟稱称誇夸貼贴舉举駁驳馬马繼继譯译試试創创運运檢检驗验讀读義义聲声備备啓启齊齐傳传拋抛隱隐擊击" +
  "載载彈弹觸触滾滚疊叠頂顶冊册閉闭濾滤篩筛詢询輸输訪访單单訊讯賴赖鎖锁遷迁異异誌志繼继舉举態态虛虚擬拟環环鑰钥鏡镜華华語语遞递歸归" +
  "飾饰鍵键聯联產产塊块審审徑径號号綴缀鉤钩駝驼寬宽簡简潔洁練练詳详囉啰羅罗術术驟骤嘆叹場场賅赅氣气議议辭辞體体漢汉韓韩粵粤參参資资" +
  "欄栏額额電电腦脑輯辑蘋苹師师學学員员棧栈鳥鸟視视礙碍礎础戶户遊游鈕钮頁页側侧頻频樂乐訂订購购車车價价積积餘余賬账帳帐證证郵邮權权" +
  "緩缓戲戏敵敌顏颜佈布螢荧尋寻詞词評评節节課课潰溃閃闪敗败頓顿丟丢掛挂蓋盖買买雙双啦啦潤润飾饰這这員员級级夥伙嗯嗯隻只祇只妳你喲哟" +
  "瀏浏覽览遺遗舊旧雜杂誤误夾夹負负責责閾阈間间職职鐘钟層层見见鋪铺墊垫繪绘狀状絡络雲云鑑鉴監监達达衛卫憑凭籤签簽签鏈链國国際际寶宝" +
  "質质唄呗東东擇择儲储棄弃畢毕徵征兩两倆俩蘭兰細细緻致肅肃輕轻鬆松諱讳溫温淺浅專专業业攝摄製制橫横連连槓杠純纯騰腾鴻鸿" +
  "暱昵驅驱糾纠獨独歐欧幣币飛飞釘钉係系勵励廣广親亲燒烧";

let simplified: Map<string, string> | undefined;

export const HAN = /[\u3400-\u9fff]/;
export const isHan = (code: number): boolean => code >= 0x3400 && code <= 0x9fff;

/** Lower-cases text and folds Traditional to Simplified. The length is kept, so offsets hold for the original. */
export function fold(text: string): string {
  // İ is the one letter that grows when lower-cased.
  const lower = text.replaceAll("İ", "I").toLowerCase().replaceAll("’", "'");
  if (!HAN.test(lower)) return lower;
  const table = simplified ??= readPairs();
  let folded = "";
  for (const character of lower) folded += table.get(character) ?? character;
  return folded;
}

function readPairs(): Map<string, string> {
  const table = new Map<string, string>();
  for (let i = 0; i < PAIRS.length; i += 2) table.set(PAIRS[i], PAIRS[i + 1]);
  return table;
}
