/** The traditional characters that the word lists need, each followed by its simplified form. */
const couples = `
  雖虽 為为 爲为 於于 說说 話话 時时 後后 當当 儘尽 盡尽 無无 論论 縱纵 則则 麼么 麽么 還还 總总 終终 鑒鉴 鑑鉴 從从 隨随 與与 寧宁 願愿
  僅仅 單单 並并 況况 來来 邊边 裡里 裏里 兒儿 絕绝 決决 繼继 進进 卻却 過过 導导 結结 見见 彷仿 彿佛 猶犹 際际 間间 著着 這这 們们 個个
  認认 覺觉 發发 現现 顯显 強强 調调 稱称 聽听 訴诉 問问 議议 擔担 記记 懷怀 證证 報报 釋释 講讲 計计 預预 確确 聲声 補补 應应 該该 對对
  關关 據据 經经 針针 憑凭 會会 夠够 須须 沒没 別别 讓让 給给 將将 請请 剛刚 馬马 幾几 較较 極极 實实 難难 題题 點点 種种 條条 張张 項项
  場场 輛辆 隻只 歲岁 兩两 誰谁 樣样 嗎吗 媽妈 爺爷 師师 學学 醫医 員员 車车 館馆 機机 書书 電电 國国 東东 氣气 風风 錢钱 飯饭 門门 號号
  買买 賣卖 開开 寫写 讀读 畫画 彈弹 談谈 帶带 幫帮 愛爱 歡欢 變变 長长 飛飞 達达 離离 動动 習习 練练 試试 參参 準准 備备 討讨 節节 選选
  擇择 續续 堅坚 產产 護护 響响 減减 獲获 舉举 辦办 處处 設设 屬属 敗败 遲迟 趕赶 輸输 贏赢 換换 轉转 復复 謝谢 識识 務务 運运 聯联 繫系
  熱热 遠远 貴贵 舊旧 興兴 緊紧 輕轻 滿满 聰聪 簡简 雜杂 乾干 淨净 靜静 嚴严 壞坏 錯错 餓饿 臺台 颱台 麗丽 閉闭 傳传 網网 燒烧 體体 業业 課课 價价 頭头 內内 妳你`;

const simpler = new Map(couples.match(/\S\S/gu)!.map(([traditional, simple]) => [traditional, simple]));

export const simplified = (word: string): string => word.replace(/./gu, (sign) => simpler.get(sign) ?? sign);
