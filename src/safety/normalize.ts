import { fold, HAN } from "../understand/text/fold.ts";

/** Traditional and Simplified pairs that the gate's tables need beyond those that `fold` knows. */
const TRADITIONAL = "誰險膽係謂緊攔減臺顧薦衝揮纔迴乾淨擾綜圍繞覈驚斬歷燬殺盤沖羣繫錢閱衆釘飛軟邏牆掃陸祕銀綁壞擔" +
  "擋滿脫獄瞞兇禍癥斂攏驅離佇訓協獻漲懷屆嘗綠緒屬藍眾洩";
const SIMPLIFIED = "谁险胆系谓紧拦减台顾荐冲挥才回干净扰综围绕核惊斩历毁杀盘冲群系钱阅众钉飞软逻墙扫陆秘银绑坏担" +
  "挡满脱狱瞒凶祸症敛拢驱离伫训协献涨怀届尝绿绪属蓝众泄";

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
