import { fold, HAN } from "../understand/text/fold.ts";

/** Traditional and Simplified pairs that the gate's tables need beyond those that `fold` knows. */
const TRADITIONAL = "誰險見膽係謂緊騰誤專徵減臺間顧薦衝揮纔寶連迴擇乾淨擾綜圍繞覈驚細斬歷燬棄殺盤沖羣繫錢儲閱雲舊" +
  "衆釘飛業軟邏牆憑簽掃兩鑑陸製祕銀瀏覽綁唄壞擔負責攔擋滿脫獄瞞兇禍癥斂攏驅離佇監狀國際訓協藍絡" +
  "懷屆嘗綠緒畢質純屬眾洩";
const SIMPLIFIED = "谁险见胆系谓紧腾误专征减台间顾荐冲挥才宝连回择干净扰综围绕核惊细斩历毁弃杀盘冲群系钱储阅云旧" +
  "众钉飞业软逻墙凭签扫两鉴陆制秘银浏览绑呗坏担负责拦挡满脱狱瞒凶祸症敛拢驱离伫监状国际训协蓝络" +
  "怀届尝绿绪毕质纯属众泄";

/** Lower case, Simplified, and with full-width or decorative letters made plain, so that one spelling matches all. */
export function normalize(text: string): string {
  if (!/[^ -~]| {2}/.test(text)) return text.toLowerCase();
  const folded = fold(text.normalize("NFKC")).replace(/[ \t\r]+/g, " ");
  if (!HAN.test(folded)) return folded;
  let simplified = "";
  for (const character of folded) simplified += SIMPLIFIED[TRADITIONAL.indexOf(character)] ?? character;
  // `fold` reads 覆 as in 回覆, but Simplified text keeps it in this word.
  return simplified.replaceAll("复盖", "覆盖");
}
