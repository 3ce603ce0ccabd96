language-name = 繁體中文
language-tags = zh-Hant zh-HK zh-MO
language-font = fonts/large/NotoSansTC.otf
language-bold-font = fonts/large/NotoSansBoldTC.otf
language-domain = tw

## The bar, the strip and the menu

title = Surefoot 踩地雷
menu = 選單
menu-this-game = 本局
menu-make = 製作與分享
menu-set-up = 偏好
motto = 步步有據
language = 語言 Language
bar-presets = { $name }：選擇模式
new-game = 新遊戲
same-board = 重玩本局
pause = 暫停
resume = 繼續
quit = 結束
ok = 確定
back = 返回
list-and = { $first } 和 { $last }
list-or = { $first } 或 { $last }
list-apart = { $first }；{ $rest }
sentences = { $first }{ $rest }
list = { $first }，{ $rest }
close = 關閉
less = 減少
more = 增加
zoom-in = 放大
zoom-out = 縮小
zoom-to-fit = 適應視窗
map = 小地圖
name-and-key = { $name }（{ $key }）
seconds = { $seconds } 秒
percent = { $value }%
copy-link = 複製連結
copied = 已複製
taps-open = 輕點翻開
taps-flag = 輕點插旗
milliseconds = { $ms } 毫秒
hint = 提示
undo = 復原
why = 為什麼？
show-odds = 顯示機率
hide-odds = 隱藏機率
watch = 自動演示
stop-watching = 停止觀看
watching = 正在自動掃雷
thinking = 正在推理…
stop = 停止
cancel = 取消
dealing = 正在生成無猜局面…
dealing-in-range = 正在尋找 3BV 符合範圍的局面…
guessing-never = 無猜
guessing-rescued = 弱無猜
guessing-punished = 強無猜
paused = 已暫停
paused-note = 暫停過的對局不計入最佳成績。
second-chance = 踩到雷了。要繼續嗎？
second-chance-note = 這顆雷會重新蓋上。
go-on = 繼續
give-up = 放棄
result-won = 勝利
result-lost = 失敗
result-crossed = 成功穿越
result-time-up = 時間到
result-blocked = 每條路上都有雷
result-new-best = 新紀錄
result-new-best-in-style =
    { $style ->
        [none] 無旗
       *[flags] 插旗
    }新紀錄：{ $figure }
result-figures = { $rate } 3BV/s · { $efficiency }
result-unfinished = 未完成
result-abandoned = 已放棄
result-best = 最佳 { $time }
result-first-win = 以此為目標吧
result-faster = 比之前快 { $time }
result-behind = 比最佳 { $time } 慢 { $gap }
result-no-best = 還沒有最佳成績
result-practice = 練習局：{ $reason }
practice-known-board = 局面可能已知
practice-shared = 複製過連結
practice-taken-over = 從重播接手
practice-paused = 暫停過
practice-resumed = 中途離開過
practice-hint = 用過提示
practice-odds = 顯示過機率
practice-autoplay = 用過自動演示
practice-assist = 開啟了輔助
practice-undo = 復原過
practice-second-chance = 踩雷後繼續
practice-other = 用過幫助、暫停過或局面已知

## Presets and the custom game

presets = 模式
open-file = 開啟檔案…
no-file-dialog = 這個桌面沒有檔案對話框。請安裝 xdg-desktop-portal-gtk 或 zenity，或在終端機裡執行：surefoot 檔名；匯入戰績則用 surefoot records --import 檔名。
forget-preset = 刪除此模式
group-classic = 經典
group-no-guess = 無猜
group-variants = 變體
group-ancestors = 踩地雷的前身
group-numbers = 自創規則：數字
group-laws = 自創規則：布雷法則
group-tiles = 自創規則：格子形狀
group-mixes = 自創規則：混合
group-own = 我的模式
size-in-cells = { $count } 格
size-and-mines = { $size }，{ $mines } 雷
rule =
    { $name ->
        [Opening] 首擊開空
        [Given] 預先翻開
        [Tiles] 多邊形格子
        [WrapHorizontal] 左右相接
        [WrapVertical] 上下相接
        [Numbers] 自創數字
        [Silent] 無數字格
        [Puzzle] 謎題
        [Laws] 布雷法則
        [Totals] 雷數提示
        [Risky] 首擊可能是雷
        [SecondChance] 踩雷可繼續
        [Lives] { $count } 條命
        [Never] 無猜
        [Rescued] 弱無猜
        [Punished] 強無猜
        [Single] 單個數字
        [Pairs] 兩個數字
        [Chains] 多個數字
        [Counting] 數雷
        [Layers] { $count } 層
        [Hex] 六邊形
        [Wrap] 邊緣相連
        [Orthogonal] 只算上下左右
        [Knight] 馬步
        [Offsets] 自訂鄰格
        [Shape] 異形
        [Cross] 穿越
        [Underfoot] 只顯示腳下數字
        [Hidden] 沒有數字
        [Within] 限時 { $seconds } 秒
        [Flags] 只能插旗
        [FlagsAndQuestions] 問號
        [Nothing] 不能標記
       *[other] { $name }
    }
mods = 模組
mods-about = 每個模式都是一個小小的文字檔案，一儲存，遊戲就跟著變。你的模式在 { $folder }，主題在旁邊的資料夾裡。
mods-about-web = 每個模式都是一個小小的文字檔案。下載目前模式，用任意文字編輯器修改，再拖回本頁即可。
mods-copy = 把目前模式複製過去，以便修改
mods-download = 下載目前模式，以便修改
mods-open-folder = 開啟資料夾
mods-own = 我的檔案
mods-remove = 移除
mods-removed = 已移除
mods-put-back = 放回
mods-own-already = 這已經是你自己的模式。請編輯並儲存 { $file }
mods-copied = 現在玩的是你自己的副本。請修改並儲存 { $file }
mods-folder-failed = 無法啟動檔案管理器。資料夾是 { $folder }
preset-copy-name = 我的 { $name }
preset-guide =
    儲存此檔案，執行中的遊戲就會跟著變。可以新增的欄位如下，預設值在最前：
    extends: "snake"（本檔案沒寫的欄位都取自那個模式）
    density: 0.2（代替 mines）
    first_click: Safe、Opening、Risky 或 Given
    on_mine: Lose、SecondChance 或 Lives(3)
    guessing: Allowed、Never、Rescued 或 Punished
    reasoning: Single、Pairs、Chains 或 Counting（須配合 Never）
    bbbv: (25, 30)（3BV 的下限和上限）
    grid: Square、Hex 或 Tiles(across: (1, 0), down: (0, 1), cells: [[(0, 0), (1, 0), (1, 1), (0, 1)]])
    wrap: false 或 true；或者 wrap_only: Horizontal 或 Vertical
    neighbours: Adjacent、Orthogonal、Knight 或 Offsets([(1, 0), (0, 1)])
    shape: ["##-", "-##"]（代替 width 和 height）
    layers: 1 或更多
    goal: Clear 或 Cross(from: (0, 0), to: (8, 8))
    clues: Lasting、Underfoot 或 Hidden
    time_limit: 60（秒）
    marks: Flags、FlagsAndQuestions 或 Nothing
    counts: Sum、Runs、LongestRun、RunLengths 或 Sight
    weights: [[1, 2], [2, 1]]
    shown: Exact、Absolute、Modulo(3)、OffBy(1) 或 Table({ "{" }0: ["none"], 1: ["odd", "few"], …{ "}" })
    silent: 0.0 到 1.0
    laws: [Never(pattern: ["***"], turned: true), EachMine(among: Orthogonal, has: [1]), …]
    laws: [EachRow(has: [3], runs: [1]), EachColumn(has: [3]), …]
    laws: [Groups(of: Mines, joined: Adjacent, count: [1], size: [4], at_edge: true), …]
    totals: [Rows, Columns, Region(cells: [(0, 0), (1, 0)], color: "#e8a33d")]
    layout: ["o.*", "_?-"]（謎題，代替 width、height 和 mines），author: "…"
    description: "…", theme: "classic", group: "…", order: 1
custom-game = 自訂
custom-width = 寬度
custom-height = 高度
custom-mines = 雷數
custom-name-label = 名稱
custom-name = 我的 { $width }×{ $height }
custom-density = 雷密度 { $percent }%。初級為 12%，高級為 21%。
custom-fault = 無法開局：{ $cause }。
custom-play = 開始
custom-keep = 存為模式

## Settings and controls

settings = 設定
settings-look = 外觀
settings-sound = 聲音
settings-play = 玩法
as-the-system = 跟隨系統
font-awaited = 正在等待字型
theme-from-preset = 目前模式自帶主題。
setting-reduced-motion = 減少動畫
setting-no-guessing = 無猜：各模式都只靠推理就能掃完
setting-vsync = 垂直同步
setting-sound = 播放音效
setting-volume = 音量
setting-open-chords = 單擊數字即雙擊
setting-question-marks = 問號標記
setting-scale = 介面大小
setting-swapped-buttons = 交換滑鼠左右鍵
settings-assists = 輔助
settings-assists-note = 開啟任何一項，對局都算練習。
assist-flag-all = 數字周圍全是雷時，雙擊即全部插旗
assist-dim = 淡化已完成的數字
assist-overflagged = 圈出旗子過多的數字
assist-reduce = 數字減去周圍的旗數
button-left = 左鍵
button-right = 右鍵
setting-hold = 長按插旗
setting-figures-note = 在計成績的對局中，可能洩露雷位的資料要到結束後才顯示。
setting-figures = 在雷區旁顯示資料
setting-least-3bv = 3BV 不低於排名網站的下限
setting-decimals = 計時顯示百分之一秒
pixels = { $count } 畫素
setting-cell-size = 格子大小
setting-fixed-cells = 固定格子大小
setting-name = 錄影中的名字
setting-competition-note = 小格子、百分之一秒、實時資料，以及排名網站的初級和 3BV 下限。
setting-competition = 比賽模式
settings-speed-more = 名字、格子大小、計時和資料
settings-speed = 競速
controls = 操作說明
controls-touch = 觸控
controls-touch-text =
    輕點翻開格子，長按插旗。雷區下方的開關可以對調兩者。
    數字周圍的旗插齊後，輕點它就能翻開周圍其餘格子。拖動平移，雙指縮放。
controls-mouse = 滑鼠
controls-mouse-text =
    { $open }翻開格子，{ $flag }插旗。
    數字周圍的旗插齊後，點它就能翻開周圍其餘格子，這叫「雙擊」。中鍵或左右鍵同按也一樣。
    { $command } 加滾輪縮放。單用滾輪，或按住 { $command } 拖動，則是平移。
controls-mac-text = 按住 Control 點按，相當於右鍵。
controls-wayland = Wayland
controls-wayland-text =
    Wayland 不會告訴遊戲視窗已最小化。請先按 { $key } 暫停。
    也無法把檔案拖入視窗：請在選單裡選擇「開啟檔案…」。
controls-keyboard = 鍵盤
controls-keyboard-note = 選中一行即可改鍵。若按鍵已被佔用，兩者會互換。
control-left = 游標左移
control-right = 游標右移
control-up = 游標上移
control-down = 游標下移
control-open = 翻開或雙擊
control-flag = 插旗
control-hint-back = 提示的上一頁
control-accept = 確認
control-decline = 取消，或開啟選單
control-around = 朗讀周圍的格子
control-status = 朗讀雷數和時間
control-mute = 靜音
press-a-key = 請按鍵…
key-conflict = { $key } 原是「{ $other }」的按鍵，後者現已改為 { $new }
reset-keys = 恢復預設按鍵
key-escape = Esc
key-enter = Enter
key-space = 空格

## Statistics and records

details = 數據
figure-time = 時間
figure-rate = 3BV/s
figure-efficiency = 效率 IOE
figure-3bv = 3BV
figure-estimated-time = 預估時間
figure-estimate = 預估時間
figure-clicks = 點擊：左鍵 + 右鍵 + 雙擊
clicks = 點擊
figure-effective = 有效點擊
figure-correctness = 正確率
figure-throughput = 有效效率 ThrP
figure-rqp = RQP
figure-click-rate = 每秒點擊
figure-path = 移動距離
figure-stnb = STNB
figure-zini = ZiNi
at-most = 至多 { $count }
figure-fewest-clicks = 最少點擊
figure-openings = 空數
figure-islands = 島數
figure-style = 打法
with-flags = 插旗
no-flags = 無旗
rate = { $value } 3BV/s
personal-best = 個人最佳
records = 戰績
records-reading = 正在讀取戰績…
records-previous = 上一個模式
records-next = 下一個模式
records-ranked = 正式
records-practice = 練習
records-best = 最佳時間
records-wins = { $games } 局勝 { $wins } 局
records-streak = 連勝，最長 { $longest }
records-bests = 最佳
records-progress = 歷次勝局用時及趨勢
records-progress-medians = 進步：每 { $count } 場勝局用時的中位數
records-first = 最初 { $count } 局：{ $time }
records-latest = 最近 { $count } 局：{ $time }
records-histogram = 用時分佈
records-games = 對局
records-3bv = { $value } 3BV
records-stnb = { $value } STNB
records-efficiency = 效率 { $value }
records-none-listed = 沒有符合條件的對局。
records-only = 僅限
records-sort = 排序
records-today = 今天
records-by-3bv = 各 3BV 最佳
records-top-ten = 前十
records-best-today = 今日最佳
records-won-today = 今日勝場
records-mastery = 近 { $count } 局勝場；最高 { $best }
records-average = 近 { $count } 勝平均
records-watch = 觀看：{ $game }
records-game = { $result }，{ $time }，{ $date }
records-newer-games = 較新
records-older-games = 較早
records-none = 還沒有完成的對局。
records-elsewhere = 用上方的箭頭可查看其他戰績表，匯入的對局也在其中。
records-no-practice = 暫停、提示、復原過的對局，以及局面已知的對局，都記在這裡。
records-date = 日期
records-preset = 模式
records-result = 結果
records-practised = { $result }（練習）
records-damaged = 有 { $count } 筆記錄已損壞，已略過。
records-incomplete = 此列表缺少部分對局。{ $cause }
records-unwritten = 有 { $count } 局尚未儲存，若此時關閉遊戲就會遺失。匯出的檔案會包含這些對局。
games-unwritten-count = { $count } 局未儲存
games-unwritten = { $cause }。只要遊戲未關閉，就會不斷重試。
games-lost = 有 { $count } 局的最新進度未能儲存。
store-failed = 儲存功能本身出錯，已重新啟動。
records-newer = 有 { $count } 條戰績來自更新版本的 Surefoot，無法顯示。
export = 匯出
import = 匯入…
import-folder = 匯入錄影…
import-progress = 錄影 { $done } / { $count }
import-too-many-replays = 一個資料夾最多 { $limit } 個檔案
import-no-replays = 此資料夾裡沒有錄影。錄影的副檔名為 { $known }。
import-unread = 無法讀取的檔案：{ $count } 個。
imported-history = 匯入的錄影
export-note = 一個檔案即可把對局、紀錄、設定和模組帶到另一臺電腦或瀏覽器。
storage-not-kept = 此瀏覽器可能會清除你的戰績，例如 Safari 一週未造訪就會清除。請在「戰績」裡匯出。要長期保存，可從瀏覽器選單安裝遊戲，再在那裡匯入。
imported = 已匯入 { $count } 局。原本已有 { $known } 局。
import-refused = 未匯入任何內容，因為這裡的對局來自更新版本的 Surefoot
transferring = 正在複製對局…
imported-replays = { $games }為已有對局補上了 { $count } 個重播。
imported-saves = { $games }匯入了 { $count } 局未完成的對局。
imported-mods = { $games }匯入了 { $count } 個模組。
imported-settings = { $games }設定也已匯入。
import-cut = 此匯出檔不完整，只匯入了前一部分。匯入完整的檔案即可補上其餘內容。
import-cancelled = 匯入已取消。再次匯入即可補上其餘內容。
import-damaged = 已略過 { $count } 行損壞的內容。
import-saves-left = 有 { $count } 局未完成的對局正在進行或走法不同，已保留這裡的版本。
import-newer = 已略過 { $count } 行來自較新版本的內容。
import-beside = 已有另一個 { $file }，匯入的檔案儲存為 { $beside }
import-file-left-out = 匯出檔中的 { $file } 無法使用，已略過。
import-too-many-files = 一個匯出檔最多包含 { $limit } 個未完成的對局和模組
export-too-many-lines = 一個匯出檔最多有 { $limit } 行
export-failed = 沒有匯出任何內容：{ $cause }
export-left-out = 未包含在匯出檔中：{ $problem }
saved-as = 已儲存為 { $file }
unfinished = 未完成的對局
continue = 繼續上一局
discard = 放棄此局
discard-note = 放棄這一局？放棄後無法繼續，戰績中將記為已放棄。
discard-counted-note = 放棄這一局？放棄後無法繼續。戰績保留它第一次結束時的結果。
unfinished-played = 已用時 { $time }
unfinished-none = 沒有未完成的對局。
save-damaged = 有一局未完成的對局已損壞，無法繼續。剩餘內容儲存在 { $aside }
save-refused = 此對局無法繼續儲存：{ $cause }
replay-refused = 此對局已記錄，但沒有重播：{ $cause }
save-in-use = 這一局正在另一個視窗中進行，或已在那裡結束。
daily = 每日挑戰
daily-cleared-streak = 已完成 · 連續 { $count } 天
daily-new-rule = 每天一種規則
daily-for-all = 人人同一盤
daily-dated = { $name }，{ $date }
daily-streak = 每日挑戰：連續 { $count } 天
daily-other-day = 不是在 { $date } 當天開始的，不計入連續天數
daily-share = 分享
daily-line =
    Surefoot 每日挑戰 { $date }：第 { $tries } 次嘗試掃完，用時 { $time }{ $help ->
        [yes] ，用了輔助
       *[no] {""}
    }。已連續 { $streak } 天。

## Replays and their review

replay = 重播
review = 復盤
reviewing = 正在復盤…
watch-replay = 重播與復盤
played-by = 玩家：{ $name }
race-impossible = 這一局無法競速：{ $cause }
race-copy-link = 複製競速連結
race-this = 與這一局競速
race-ready = 你一點擊，競速就開始。
races = 競速：{ $name }
race-ghost-stopped = { $name } 沒有掃完，用 { $time } 解開了 { $count } 個 3BV 中的 { $solved } 個。
race-ghost-cleared = { $name } 用 { $time } 掃完了它。
race-start = 開始
race-again = 再賽一次
race-splits = 分段
race-only-finisher = 只有你掃完了
race-lead =
    { $state ->
        [ahead] 領先 { $time }
        [behind] 落後 { $time }
       *[level] 持平
    }
race-gap = 差距
race-you = 你
race-named = { $name }
race-ghost = 幽靈
best-line-player = 求解器
best-line-note = 求解器找到的最優解。它已知雷位，所以不評判每一步。
waste-kind =
    { $kind ->
        [Idle] 沒有改變任何東西
        [Open] 本可由雙擊或開空省下的左鍵
        [Flag] 不划算的插旗
       *[Chord] 不划算的雙擊
    }
waste-so-far = 至此浪費的點擊：{ $count }。所在格子已圈出，次數越多顏色越深。
waste-best-line = 播放最優解
waste-hide = 隱藏標記
waste-show = 在雷區上標出
waste-unjudged = 掃完本局的最少點擊：{ $fewest }。因為有撤銷、雷會移動或雷區太大，不評判浪費。
waste-summary = 已知雷位時，掃完本局最少需要 { $fewest } 次點擊。相比之下浪費了 { $count } 次。
replay-play = 播放
replay-back = 上一步
replay-on = 下一步
replay-next-game = 第 { $number } 局，共 { $count } 局：跳到下一局
replay-speed = 速度：{ $speed }×
take-over = 接手
timeline = 時間軸
save-replay = 保存重播
save-evf = 存為 EVF
save-mbf = 局面存為 MBF
grade-proven = 有據可依
grade-unjudged = 未作判斷
grade-forced = 死猜
grade-needless = 不必要的猜
grade-blunder = 失誤
move-proven = 可由{ $pattern }推出。用時 { $time }。
move-guess = { $grade }，是雷的機率為 { $percent }%。用時 { $time }。
move-plain = { $grade }。用時 { $time }。
pattern-single = 單個數字
pattern-pairs = 兩個數字
pattern-chains = 一串數字
pattern-counting = 數雷
pattern-named = { $pattern } 定式
luck-none = 這一局與運氣無關。
luck-unknown = 已評判的各步都與運氣無關。
luck-good = 運氣：猜了 { $count } 次，全部猜中，這種情況的機率為 { $percent }%。
luck-bad = 運氣：猜了 { $count } 次，有 { $hits } 次踩雷。全部猜中的機率為 { $percent }%。
costliest = 最費時間的是{ $pattern }：{ $count } 步共 { $time }。

## Proofs

hint-next = 下一步
hint-safe-start = 第一下總是安全的，隨便翻開一格。
hint-marked-start = 從標出的格子開始。其他格子可能是雷。
far-board = 翻開任意一格即可開始，畫面會放大到那裡。
hint-risky-start = 現在一無所知，第一下只能猜。這一格最有可能開出一片空。
hint-goal = 終點就在眼前。
hint-exists = 有一格是安全的。你能找到嗎？
hint-where =
    從{ $count ->
        [0] 標出的格子
        [1] 這個數字
       *[other] 這兩個數字
    }看起。
hint-where-pattern = 從 A 和 B 看起，這裡有一個 { $pattern } 定式。
hint-where-reduced-pattern = 從 A 和 B 看起：減去周圍的旗，這裡是一個 { $pattern } 定式。
hint-where-suppose = 在圈出的數字旁挑一格，先假設一下，看看會推出什麼。
hint-where-count = 看看剩餘雷數，再想想這些雷只能在哪裡。
hint-where-flag-and-count = 這一步要數雷。先給有把握的雷插上旗，會省事得多。
hint-where-law = 從這條法則入手：{ $law }。
hint-where-total = 從圈出的雷數入手。
hint-where-many = 這一步很難：要把圈出的數字全部放在一起考慮。
hint-unlawful-flags = 圈出的旗中必有插錯的，因為違反了法則：{ $law }。
hint-guess-estimated = 猜這一格大概最好，估計它是雷的機率為 { $percent }%。
odds-are-estimates = 這些機率只是估計。
hint-no-proof = 打勾的格子是安全的，但推理太長，無法展示。
hint-wrong-flag = 這面旗插錯了：這一格是安全的。
hint-too-many-flags = 這個數字周圍的旗比雷多，其中必有插錯的。
hint-none = 沒有哪一格必定安全：無論挑哪一格，它是雷都說得通。
hint-layout-safe = 比如，照虛線格這樣布雷，這一帶的數字都對得上，圈出的格子是安全的。
hint-layout-mine = 可是這樣布雷同樣對得上，而圈出的格子成了雷。
hint-coin-toss = 圈出的格子是二選一：有兩種布法都對得上，任何數字都分不出來，再等也沒有用。
hint-gave-up = 局面太複雜，無法精確計算，也沒有找到安全的格子。
hint-guess = 猜這一格最好，它是雷的機率為 { $percent }%。
hint-guess-rescued = 不過按本局的規則，不得已的猜一定猜中，翻開這一格就好。
hint-winning-chances = 猜完之後若步步走對，贏下整局的機率是：{ $list }。
hint-winning-chance = { $letter } 處 { $percent }%
verdict-provable = 本可判出的雷
verdict-provable-page = 在你最後一步之前，盤面就已表明圈出的格子是雷。
verdict-needless = 不必要的猜
verdict-needless-page = 圈出的格子是雷的機率為 { $percent }%，而打勾的格子必定安全。
verdict-forced = 死猜，{ $percent }% 是雷
verdict-forced-page = 當時沒有安全的格子。圈出的格子是雷的機率為 { $percent }%，最安全的為 { $least }%。
verdict-forced-safest-page = 當時沒有安全的格子，也沒有哪一格比圈出的更穩妥，它是雷的機率為 { $percent }%。
verdict-coin-toss = 二選一
verdict-coin-toss-page = 圈出的格子屬於任何數字都無法分辨的二選一，再等也沒有用。
verdict-unknown = 猜錯了
verdict-wrong-flag = 旗插錯了
verdict-wrong-flag-page = 圈出的旗插在了安全的格子上，雙擊信了它，於是翻開了雷。
verdict-unproven-flag-page = 那面旗並沒有依據：那裡是雷的機率為 { $percent }%。
count-mines = { $count } 顆雷
count-cells =
    { $count ->
        [1] 一格
        [2] 兩格
        [3] 三格
        [4] 四格
        [5] 五格
        [6] 六格
        [7] 七格
        [8] 八格
       *[other] { $count } 格
    }
bound-exactly = 正好 { $count } 顆雷
bound-at-least = 至少 { $count } 顆雷
bound-at-most = 最多 { $count } 顆雷
step-needs = 需要 { $mines }
step-still-needs = 還缺 { $mines }
step-doubted-flags = 變淡的旗還沒有依據，先當作沒插。
step-all-mines =
    { $a } { $need }，而它周圍只剩{ $cells }，所以{ $count ->
        [1] 這一格就是雷
       *[other] 這些都是雷
    }。
step-all-safe = { $a } 的雷已經找齊，所以它周圍剩下的格子是安全的。
step-no-mines = { $a } 周圍沒有雷，所以它周圍的格子是安全的。
step-too-many = { $a } 周圍多出了 { $mines }，這不可能。
step-too-few =
    { $a } { $need }，周圍卻{ $count ->
        [0] 已經沒有格子可放
       *[other] 只剩{ $cells }
    }，這不可能。
step-whole = { $a } { $need }，只能在塗色的這{ $cells }裡。
step-wholes = { $a } { $need }，{ $b } { $other }，都只能在各自的色塊裡。
step-number-needs = { $a } { $need }
step-group-holds = { $a } 的色塊裡有{ $bound }
step-part-at-most = { $start }，所以與 { $b } 共有的{ $cells }裡有{ $bound }。
step-part-at-least = { $start }，{ $b } 碰不到的格子只放得下 { $outside } 顆，所以與 { $b } 共有的{ $cells }裡有{ $bound }。
step-shares-all = { $a } { $need }，只能在它與 { $b } 共有的{ $cells }裡
step-shares-at-most = 由 { $a } 可知，它與 { $b } 共有的{ $cells }裡最多 { $mines }
step-group-gives = { $a } 的色塊給了 { $to } { $bound }
step-groups-give = { $a } 和 { $b } 的色塊一共給了 { $to } { $bound }
step-rest-safe = { $given }，{ $b } 的雷這就夠了，所以 { $b } 其餘的格子是安全的。
step-rest-mines =
    { $given }，而 { $b } { $need }，所以 { $b } 另外的{ $cells }{ $count ->
        [1] 就是雷
       *[other] 都是雷
    }。
step-rest-group = { $given }，而 { $b } { $need }，所以 { $b } 另外的{ $cells }裡有{ $bound }。
step-rest-too-many = { $given }，可是 { $b } 只容得下 { $mines }，這不可能。
step-rest-too-few =
    { $given }，可是 { $b } { $need }，此外{ $count ->
        [0] 再沒有別的格子
       *[other] 只有{ $cells }
    }，這不可能。
step-mines-left =
    { $count ->
        [0] 已經沒有雷了
       *[other] 還剩 { $count } 顆雷
    }
step-counter = 看剩餘雷數：{ $left }。
step-counter-less-marks = 從剩餘雷數裡減去這裡標出的雷，{ $left }。
step-counter-plus-flags = 把變淡的旗加回剩餘雷數，{ $left }。
step-counter-both = 把變淡的旗加回剩餘雷數，再減去這裡標出的雷，{ $left }。
step-count-none-left = 既然沒有雷了，剩下的格子就都是安全的。
step-count-safe = 剩下的 { $left } 顆雷全在色塊裡，所以其餘的格子都是安全的。
step-count-all-mines = 格子也只剩{ $cells }，所以全都是雷。
step-count-mines = 剩下的 { $left } 顆雷裡，色塊裡有{ $bound }，所以其餘的{ $cells }全是雷。
step-count-overdrawn = 這樣用掉的雷比剩餘雷數還多，這不可能。
step-count-too-many = 色塊裡有{ $bound }，可是只剩 { $count } 顆，這不可能。
step-count-too-few = 剩下的格子加起來只放得下 { $room } 顆，可是{ $left }，這不可能。
step-count-no-room = 可是已經沒有格子可放了，這不可能。
step-suppose =
    假設圈出的格子{ $kind ->
        [safe] 是安全的
       *[mine] 是雷
    }，用虛線格記下由此推出的結果。
step-cited-safe = 無論怎樣滿足 { $sources }，打勾的格子都是安全的。
step-cited-mines = 無論怎樣滿足 { $sources }，標出的格子都是雷。
step-cited-broken = 已經無法滿足 { $sources }，這不可能。
step-law-safe = 打勾的格子是安全的：那裡若有雷，就會{ $breach }。
step-law-mines = 標出的格子是雷：那裡若安全，就會{ $breach }。
step-total-safe = { $total }已經找齊，所以打勾的格子是安全的。
step-total-zero = { $total }是 0，所以其中的格子都是安全的。
step-total-mines = 只有標出的格子都是雷，才能湊夠{ $total }。
step-label-safe = 打勾的格子是安全的：那裡若有雷，{ $a } { $mismatch }。
step-label-mines = 標出的格子是雷：那裡若安全，{ $a } { $mismatch }。
step-label-broken = { $a } { $mismatch }，這不可能。
value-mismatch = 就會是 { $found }，而不是 { $wanted }
meaning-mismatch = 就會是 { $found }，而它的「{ $label }」代表 { $wanted }
label-mismatch = 就不可能顯示「{ $label }」
value-at-least = { $value } 或更大
value-at-most = { $value } 或更小
step-law-broken = 圈出的格子會{ $breach }，這不可能。
cited-number = { $letter }
cited-label = { $letter }（它代表 { $values }）
cited-numbers = 這 { $count } 個數字
cited-totals = 這 { $count } 處雷數
cited-law = 法則「{ $law }」
cited-laws = { $count } 條法則
cited-counter = 剩餘雷數
total-name =
    { $place ->
        [line] 這串格子的總數
        [row] 這一橫列的雷數
        [column] 這一直行的雷數
       *[region] 彩色區域的雷數
    }
step-then = 那麼，{ $sentence }
step-refuted =
    所以假設不成立，那一格{ $kind ->
        [safe] 是雷
       *[mine] 是安全的
    }。
step-first-case =
    圈出的這一格要分兩種情況：先設它{ $kind ->
        [safe] 是安全的
       *[mine] 是雷
    }。
step-other-case =
    這種情況不成立，擦掉重來，換另一種：這一格{ $kind ->
        [safe] 是雷
       *[mine] 是安全的
    }。
proof-all-safe =
    { $number ->
        [0] 0 的周圍沒有雷
       *[other] 這個 { $number } 的雷已經找齊
    }，所以它周圍其餘的格子都安全。
proof-all-mines = 這個 { $number } 周圍沒翻開的格子剛好夠數，所以標出的都是雷。
proof-pair-filled = 其中一個數字必有 { $need } 顆雷在兩者共有的格子裡，而這正是另一個數字所缺的全部，所以打勾的格子安全。
proof-pair-short = 兩者共有的格子裡最多只有 { $first } 所缺的 { $need } 顆雷，所以 { $second } 周圍其餘的格子都是雷。
proof-pair-both = 兩者共有的格子裡最多只有 { $need } 顆雷，所以 { $second } 獨有的格子是雷，{ $first } 獨有的格子安全。
proof-cited = 無論怎樣滿足{ $sources }，結論都一樣：{ $so }。
proof-chain = 無論怎樣同時滿足這 { $count } 個數字，結論都一樣：{ $so }。
proof-total = 總共 { $total } 顆雷，無論怎樣滿足圈出的數字，結論都一樣：{ $so }。
proof-total-alone = 由總雷數可知：{ $so }。
proof-so-safe = 打勾的格子安全
proof-so-mines = 標出的格子是雷
proof-so-both = 打勾的格子安全，標出的格子是雷
proof-named = { $pattern } 定式。{ $sentence }
odds-estimated = 局面太複雜，無法精確計算，這些機率只是估計。
odds-usual = 未標數字的未翻開格子，每格有 { $percent }% 的機率是雷。

## The rules of a variant, in words

rules = 規則
rules-more = 全部規則
step-barred = 不能走到旗子或地雷上。
step-too-far = 那裡一步走不到。請沿著圈出的格子走。
rules-sum =
    數字表示{ $reach ->
        [listed] 指向它時亮起的格子
        [adjacent] 與它邊或角相鄰的格子
        [orthogonal] 與它共邊的格子
        [knight] 離它一個馬步的格子
        [across] 它左右兩格
       *[offsets] 圖中所示的格子
    }裡有幾顆雷。
rules-runs = 數字表示它周圍一圈的雷連成了幾段。
rules-longest-run = 數字表示它周圍一圈裡最長的一段雷有多長。
rules-run-lengths = 格子裡的數字是它周圍一圈裡各段雷的長度，短的在前。
rules-sight = 數字表示它沿直線能看到幾個安全格，含它自己。雷會擋住視線。
rules-weight = 染色格上的雷算作 { $weight }。
rules-weights = 染色格上的雷按格子裡的小數字來算。
rules-packed = 顯示什麼，還要看其中有幾顆在染色格上。
rules-layers = 上下兩層的格子也算在內。
rules-walk =
    走到星星處。每一步可以走到{ $reach ->
        [adjacent] 邊或角相接的格子
        [orthogonal] 邊相接的格子
        [knight] 馬步可達的格子
        [across] 左邊或右邊的格子
       *[offsets] 圈出的格子
    }。
rules-absolute = 負號不顯示。
rules-modulo = 只顯示除以 { $divisor } 的餘數。
rules-off-by = 但每個數字都在說謊：不是多 { $by }，就是少 { $by }。
rules-table = 數字顯示為標籤：{ $table }。
rules-table-entry = 「{ $label }」代表 { $values }
rules-wrap-horizontal = 左右兩邊相接。
rules-wrap-vertical = 上下兩邊相接。
rules-wrap-all = 相對的兩邊彼此相接。
rules-silent = 帶圓點的安全格不顯示數字。
rules-totals-rows = 每個橫列前面的數是這一列的雷數。
rules-totals-columns = 每個直行上方的數是這一行的雷數。
rules-totals-both = 邊上的數是各橫列和直行的雷數。
rules-totals-tiles = 最上一排的小數字，是這個格子和它下方各個重複位置的雷數。
rules-totals-regions = 彩色區域裡的小數字是這個區域的雷數。指向它就能看到區域裡的所有格子。
count-in-words = { $count }
law-exactly = { $count }
law-no-line =
    { $way ->
        [row] 橫向
        [column] 縱向
        [straight] 橫向或縱向
        [diagonal] 斜向
       *[any] 任何直線上
    }不會有 { $count } { $kind ->
        [safe] 個安全格
       *[mine] 顆雷
    }連在一起
law-no-block =
    每個 { $size } 的方塊裡都有{ $kind ->
        [safe] 雷
       *[mine] 安全格
    }
law-no-pattern = 圖中的圖案不會出現
law-no-pattern-turned = 圖中的圖案不會出現，旋轉或翻轉後也不會
law-each-mine =
    { $cells ->
        [some] 條紋格上的每顆雷
       *[all] 每顆雷
    }{ $reach ->
        [adjacent] 的周圍一圈
        [orthogonal] 的共邊格里
        [knight] 的馬步格里
        [across] 的左右兩格里
       *[offsets] 在圖中所示的格子裡
    }有 { $mines } 顆雷
law-line-has =
    每{ $line ->
        [column] 直行
       *[row] 橫列
    }有 { $mines } 顆雷
law-line-runs =
    每{ $line ->
        [column] 直行
       *[row] 橫列
    }的雷連成 { $runs } 段
law-line-both = { $first }，連成 { $runs } 段
law-members =
    { $kind ->
        [safe] 安全格
       *[mine] 雷
    }
law-joined =
    { $reach ->
        [adjacent] 按邊或角相連
        [orthogonal] 按共邊相連
        [knight] 按馬步相連
        [across] 按左右相連
       *[offsets] 按圖中的方式相連
    }
law-groups = { $members }{ $joined }，分成若干片
law-groups-one = { $members }{ $joined }，連成一整片
law-groups-counted = { $members }{ $joined }，共 { $count } 片
law-groups-size = { $law }，每片 { $cells } 格
law-groups-edge = { $law }，每片都碰到邊緣
breach-line =
    讓 { $count } { $kind ->
        [safe] 個安全格
       *[mine] 顆雷
    }{ $way ->
        [row] 橫向連在一起
        [column] 縱向連在一起
        [diagonal] 斜向連在一起
       *[any] 連成一線
    }
breach-block =
    讓一個 { $size } 的方塊裡沒有{ $kind ->
        [safe] 雷
       *[mine] 安全格
    }
breach-pattern = 湊成禁止的圖案
breach-too-large = 讓一片{ $members }太大
breach-wrong-size = 把一片{ $members }封死，而大小不是 { $sizes }
breach-cut-off = 把一些{ $members }與邊緣隔開
breach-split = 把{ $members }隔成兩片
breach-wrong-count = 讓{ $members }的片數不對
breach-law = 違反法則「{ $law }」
sketch-rows = 圖案各排為：{ $rows }。
sketch-mark =
    { $kind ->
        [any] 任意
        [safe] 安全
       *[mine] 雷
    }
sketch-steps = 這些格子位於：{ $steps }。
sketch-step =
    { $across ->
        [none] 左右不動
        [back] 向左 { $columns }
       *[on] 向右 { $columns }
    }、{ $down ->
        [none] 上下不動
        [back] 向上 { $rows }
       *[on] 向下 { $rows }
    }
pencil = 鉛筆
pencil-on = 用鉛筆試一試：翻開只會打勾，插旗只會畫上一顆雷。
pencil-done = 完成
pencil-off = 收起鉛筆
pencil-erase = 擦掉

## Lessons

lessons = 教學
lessons-offer = 還不會踩地雷？十分鐘就能入門。
lessons-decline = 不用了
lesson-next = 繼續
leave = 離開
lesson-again = 重新開始
lesson-play = 去玩「入門」
lesson-number = 第 { $number } 課，共 { $count } 課
lesson-no-letter = { $x },{ $y } 處的數字有塗色的格子，所以必須列在 `letters` 裡
how-tap = 輕點它
how-hold = 長按它
how-click = 用{ $button }點它，或用方向鍵和 { $key } 鍵
how-chord = 用中鍵或左右鍵一起點它，或用方向鍵和 { $key } 鍵
lesson-clear = 現在翻開其餘的格子。每一步都推得出來。
lesson-numbers = 數字
lesson-numbers-1 = 這些格子裡藏著一顆雷，把其餘的全部翻開就贏了。請翻開圈出的格子：{ $open }。
lesson-numbers-2 = 數字表示它周圍八格裡有幾顆雷。標著 A 的數字周圍只有一格沒翻開，那一格就是雷。
lesson-numbers-3 = B 挨著同一顆雷，不會再有別的雷，所以它周圍的另一格是安全的。翻開它。
lesson-numbers-end = 踩地雷就是這麼回事：由一個數字找出雷，再由下一個數字找出安全的格子。
lesson-flags = 插旗
lesson-flags-1 = 旗用來標記找到的雷。A 周圍只有一格沒翻開，請給那一格插旗：{ $flag }。
lesson-flags-2 = B 還缺 1 顆雷，而它周圍只剩一格。給那一格也插上旗。
lesson-flags-3 = C 的旗已經插齊，它周圍剩下的那一格就是安全的。翻開它。
lesson-flags-end = 旗只是記號，翻開所有安全的格子才算贏。上方的計數是雷數減去旗數。
lesson-chords = 雙擊
lesson-chords-1 = 數字周圍的旗插齊後，一下就能翻開它周圍其餘的格子，這叫「雙擊」。在 A 上試試：{ $chord }。
lesson-chords-2 = B 周圍只有一格沒翻開。給那一格插旗。
lesson-chords-3 = 現在 C 的旗插齊了。對 C 雙擊。
lesson-chords-end = 高手都靠雙擊提速。雙擊完全相信你的旗，旗插錯了就會踩雷。
lesson-one-one = 1-1 定式
lesson-one-one-1 = 這裡單看哪個數字都判不出來。不過邊上的 A 需要 1 顆雷，只能在塗色的兩格裡。
lesson-one-one-2 = B 也挨著塗色的兩格，有這顆雷就夠了，所以 B 的第三格是安全的。翻開它。
lesson-one-one-3 = 從另一邊看也一樣：有了 C 的雷，D 就夠了。翻開 D 的第三格。
lesson-one-one-end = 從邊上起連著兩個 1，第三格就安全。
lesson-one-two = 1-2 定式
lesson-one-two-1 = A 與 B 共有的兩格裡最多 1 顆雷，而 B 需要 2 顆，所以 B 的另一格是雷。給它插旗。
lesson-one-two-2 = B 還缺 1 顆雷，只能在塗色的兩格裡，A 的雷這就夠了。翻開 A 的另一格。
lesson-one-two-end = 1 和 2 相鄰：2 外側的格子是雷，1 外側的格子安全。
lesson-one-two-one = 1-2-1 定式
lesson-one-two-one-1 = 這就是從兩邊各看一次 1-2。由 A 可知塗色的兩格裡最多 1 顆雷，而 B 需要 2 顆。給 B 的另一格插旗。
lesson-one-two-one-2 = 現在 C 的旗插齊了，正對著 B 的格子就是安全的，B 的第二顆雷只剩一格可放。給那一格插旗。
lesson-one-two-one-end = 1-2-1：雷正對著 1，正對著 2 的格子安全。
lesson-one-two-two-one = 1-2-2-1 定式
lesson-one-two-two-one-1 = 還是從一頭看 1-2。由 A 可知塗色的兩格裡最多 1 顆雷，而 B 需要 2 顆。給 B 的另一格插旗。
lesson-one-two-two-one-2 = 有了這面旗，D 的雷就齊了，它其餘的格子都安全；C 的第二顆雷只剩一格可放。給那一格插旗。
lesson-one-two-two-one-end = 1-2-2-1：雷正對著 2，正對著 1 的格子安全。
lesson-reducing = 減去已知的雷
lesson-reducing-1 =
    { $numbers ->
        [reduced] A、B、C 都挨著那面旗，按你的設定，三個數字都已經減去了它。
       *[plain] 2-3-2 不是你學過的定式。但 A、B、C 都挨著那面旗，所以各減去 1。
    }
lesson-reducing-2 = 它們還缺的雷數是 1-2-1，所以雷正對著 A 和 C。給兩格都插旗。
lesson-reducing-end = 先從數字裡減去已知的雷，多數難局就變回了定式。
lesson-counting = 數雷
lesson-counting-1 = 光靠數字判不出這個角。不過看看上方的剩餘雷數：只剩 1 顆雷了。
lesson-counting-2 = A 需要這顆雷，它只能在塗色的兩格裡，所以另外兩格都安全。翻開其中圈出的那一格。
lesson-counting-end = 到了殘局，剩餘雷數也是一條線索。
lesson-guessing = 怎樣猜雷
lesson-guessing-1 = 有時沒有哪一格是確定的。A 周圍三格裡有 2 顆雷，猜哪一格都不划算。
lesson-guessing-2 = 剩下的一顆雷可能在其餘八格裡。格子上寫的是有雷的百分比。翻開最安全的一格。
lesson-guessing-end = 不得已才猜，猜就選風險最小的。角上往往最容易開空。
lesson-chains = 接力推理
lesson-chains-1 = 猜之前，先試試把結論往下傳。這裡任何兩個數字都判不出來，不過 A 需要 1 顆雷，只能在塗色的兩格裡。
lesson-chains-2 = B 需要 2 顆雷，A 的色塊給了它 1 顆，所以 B 另外的兩格裡正好有 1 顆。
lesson-chains-3 = C 挨著 B 的整個色塊，有那顆雷就夠了，所以 C 的另一格是安全的。翻開它。
lesson-chains-end = 一個數字對幾格下的結論，本身就像一個新的數字。一路傳下去，直到有一格能確定。
lesson-supposing = 假設法
lesson-supposing-1 = 定式用不上時，還可以先假設，再往下推。假設圈出的格子是雷，這裡用虛線格表示。
lesson-supposing-2 = 那麼 A 的雷就齊了，它另外的兩格是安全的。
lesson-supposing-3 = 那麼 B 的兩顆雷只能在它最後的兩格裡。可這樣 C 就多了一顆雷，這不可能。
lesson-supposing-4 = 所以假設不成立，圈出的格子是安全的。翻開它。
lesson-supposing-end = 假設若與某個數字矛盾，它的反面就成立；若不矛盾，則什麼也證明不了。
lesson-coin-tosses = 二選一
lesson-coin-tosses-1 = 只剩一顆雷，在塗色的兩格之一。A 和 B 都同時挨著這兩格，誰也分不出是哪一格。
lesson-coin-tosses-2 = 只有圈出的兩面旗的位置能分辨這兩格，而那兩處都是雷，所以永遠不會有數字來分辨。
lesson-coin-tosses-3 = 這就是二選一。一看到就猜，再等也沒有用。隨便翻開一格。
lesson-coin-tosses-end = 教學裡總能猜中，真正的對局裡只有一半的機會。「入門」等無猜模式則從不需要猜。
drills = 專項練習：同一定式，局面不斷
drill = 練習：{ $pattern }
drill-task =
    { $numbers ->
        [reduced] 找出 { $pattern } 定式，再翻開一個由它判為安全的格子。
       *[plain] 減去周圍的旗，找出 { $pattern } 定式，再翻開一個由它判為安全的格子。
    }
drill-solved = 答對了。已完成 { $count } 題。
drill-count = 已做 { $count } 題
wrong-mine = 已撤回：那一格是雷。點「下一步」看原因。
wrong-needless = 已撤回：那一格是雷的機率為 { $percent }%，而另有一格必定安全。點「下一步」看是哪一格。
wrong-riskier = 已撤回：那一格是雷的機率為 { $percent }%，而別的格子只有 { $least }%。
wrong-not-yet = 已撤回：現在還看不出這一格是否安全。請先跟著教學走。
wrong-not-a-chord = 那一格確實安全，不過請試試雙擊：直接點圈出的數字。
wrong-not-a-flag = 那一格確實安全，不過這一步要先插旗。
wrong-other-cell = 那一格確實安全，不過這一步說的是另一格。
wrong-other-mine = 那一格確實是雷，不過這一步要做的不是它。
wrong-too-soon = 這一步沒有錯，不過教學還有內容要先講。
wrong-unflag = 已撤回：那面旗是對的，後面還要用到它。
wrong-flag-safe = 已撤回：那一格是安全的，不該插旗。點「下一步」看原因。
wrong-flag-unsure = 已撤回：那一格是雷的機率只有 { $percent }%。確定是雷再插旗。

## Spoken by a screen reader

speech-welcome = 方向鍵移動，{ $open } 翻開，{ $flag } 插旗，{ $around } 朗讀周圍的格子，{ $help } 列出所有按鍵。
speech-new-game = { $name }。{ $size }。
speech-start = 從{ $place }開始。
speech-board = 已回到雷區。
speech-place = 橫 { $column } 豎 { $row }
speech-layer = { $place }，第 { $layer } 層
speech-cell = { $face }，{ $place }
speech-sentence = { $text }。
speech-separator = ；
speech-covered = 未翻開
speech-odds = 未翻開，{ $percent }%
speech-goal = 終點
speech-flag = 旗
speech-question = 問號
speech-number =
    { $count ->
        [0] 空
       *[other] { $count }
    }
speech-label = { $label }
speech-silent = 沒有數字
speech-weight = 權重 { $weight }
speech-striped = 條紋格
speech-pencil-mine = 鉛筆標為雷
speech-pencil-safe = 鉛筆標為安全
speech-odds-estimated = 未翻開，約 { $percent }%
speech-row = 第 { $row } 橫列
speech-column = 第 { $column } 直行
speech-region = 區域 { $region }
speech-total = { $name }：共 { $count } 顆雷，{ $flags } 面旗，{ $covered } 格未翻開。
speech-breach = 這違反了法則：{ $law }。
speech-given =
    { $count ->
        [0] 還沒有翻開的格子。
       *[other] 預先翻開的格子：{ $cells }。
    }
speech-visited = 已走過
speech-exploded = 已引爆的雷
speech-mine = 雷
speech-wrong-flag = 插錯的旗
speech-surroundings = 周圍有 { $flags } 面旗，{ $covered } 格未翻開。
speech-neighbour = { $direction }：{ $face }
speech-up-left = 左上
speech-up = 上
speech-up-right = 右上
speech-left = 左
speech-right = 右
speech-down-left = 左下
speech-down = 下
speech-down-right = 右下
speech-edge = 到邊了。
speech-no-cursor = 請先把游標移到雷區上。
speech-nothing = 沒有變化。
speech-marked = { $face }。還剩 { $left } 顆雷。
speech-opened = 翻開了 { $count } 格。
speech-hit = 踩雷了！
speech-undone = 已復原上一步。
speech-lives = 還有 { $count } 條命。
speech-status = 還剩 { $mines } 顆雷，{ $safe } 個安全的格子。已用 { $seconds } 秒。
speech-time-left = 還剩 { $seconds } 秒。
speech-walk = 你在{ $from }，終點在{ $to }。
speech-focus = 請看：{ $cells }。
speech-lettered = { $letter } 是 { $cell }
speech-group = { $letter } 的色塊裡有{ $bound }：{ $cells }。
speech-safe = 安全：{ $cells }。
speech-mines = 雷：{ $cells }。
speech-pencilled-mines = 暫記為雷：{ $cells }。
speech-pencilled-safe = 暫記為安全：{ $cells }。
speech-more = 另有 { $count } 格
speech-on = 開
speech-off = 關
speech-chosen = 已選中
speech-done = 已完成
speech-action-on = { $action }：{ $name }
speech-step = { $step }{ $label }，目前為 { $value }
speech-field = { $label }，輸入框：{ $text }

## Notices

problems = 問題
problems-count = { $count } 個問題
problems-note = 遊戲仍在使用上一個正確的版本。改好檔案並儲存，這條訊息就會消失。
problems-none = 問題都已解決。
store-set-aside = 無法讀取 { $file }，已重新建立。舊檔案儲存為 { $aside }
store-unreadable = 無法讀取 { $file }。它將保持原樣，改動不會被儲存。
store-newer = { $file } 來自更新版本的 Surefoot。它將保持原樣，改動不會被儲存。
store-read-failed = 無法讀取 { $file }：{ $reason }
store-unwritable = 無法儲存 { $file }：{ $reason }
storage-refused = 瀏覽器儲存空間被停用或已滿，這些內容只能保留到關閉本頁為止
link-unusable = 這個連結無法開局，已改為普通對局。{ $problem }
link-impossible = 連結裝不下這局遊戲，所以沒有複製。結束後可以改發錄影。
file-not-shown = 一次只能顯示一局，所以沒有開始這一局
file-unusable = { $source }：{ $cause }
copy-failed = 無法使用剪貼簿。內容是：{ $link }
ruling-undecided = 局面太複雜，無法判定，雷的位置保持不變。
solver-failed = 求解器本身出錯，沒有給出結果。對局可以繼續。
assets-failed = Surefoot 無法載入這些檔案：
assets-failed-remedy = 請恢復它們，或刪除它們讓遊戲使用內建的副本，然後重新啟動。

## Mistakes in files and options. Each follows a file's name and a colon.

did-you-mean = 是不是想寫 `{ $name }`？
choose-from = 可選：{ $names }。
file-missing = 找不到此檔案
file-unreadable = 無法讀取檔案：{ $reason }
file-not-plain = 這不是可讀取的一般檔案
file-unwritable = 無法寫入檔案：{ $reason }
file-cut-short = 檔案不完整
file-runs-on = 最後一顆雷之後還有多餘的內容
file-damaged = 內容已損壞，或不是由 Surefoot 寫入的
file-newer = 它來自更新版本的 Surefoot
at-byte = 第 { $offset } 位元組處：{ $cause }
mine-off-board = 有一顆雷在雷區之外
mine-repeated = 有一顆雷重複出現
replay-unknown-kind = 重播的副檔名應為以下之一：{ $known }
replay-not-this-kind = 這不是 { $format } 重播
replay-version = 不支援 { $format } 的第 { $version } 版
replay-other-rules = 這一局用的不是標準踩地雷規則
replay-unknown-event = 沒有代碼為 { $code } 的事件
replay-bad-mouse-line = 此處應為時間和位置，例如 `1.250 lc (40 20)`
replay-cell-size = 格子的大小為 0
replay-no-events = 重播裡沒有滑鼠事件
replay-too-long = 重播的事件數超過了上限 { $limit }
replay-too-much-work = 此對局的步數或重新布雷的數量超過了該局面重播的上限
replay-head-too-large = 對局的名稱和規則超過了 { $limit } MiB 的上限
replay-unpacks-too-large = 對局解壓縮後超過了 { $limit } MiB 的上限
replay-in-set = 第 { $number } 局：{ $cause }
replay-set-too-large = 一個合集最多有 { $games } 局，總共不超過 { $cells } 格和 { $events } 個事件
replay-lost = 這一局的重播已損壞或丟失。
format-cannot-hold-board = { $format } 只能儲存每邊不超過 255 的普通方格。重播請用 .sfr，局面請用 .txt。
format-cannot-hold-game = EVF 只能儲存踩雷即結束、普通數字可見、沒有鉛筆記號且沒有復原的對局。請用 .sfr。
convert-no-game = 局面裡沒有操作，無法轉成重播
convert-set = 此合集有 { $count } 局，而轉換後的檔案只能有一局
convert-unknown-kind = 重播的副檔名應為 .sfr 或 .evf，局面的應為 .mbf 或 .txt
file-too-large = 檔案超過了 { $limit } MiB 的上限
line-too-long = 此行超過了 { $limit } 位元組的上限
kind-export = 這是匯出檔。請從遊戲選單裡開啟它，或使用 `surefoot records --import`。
kind-replay = 這是重播。請在遊戲中開啟，或使用 `surefoot replay`。
kind-preset = 這是模式檔案。請在遊戲中開啟，或交給 `--preset`。
kind-theme = 這是主題。請把它放進 `themes` 資料夾，或拖入遊戲的網頁。
kind-board = 這是局面。請在遊戲中開啟，或交給 `--board`。
kind-position = 這是局面，沒有說明雷在哪裡。遊戲和 `surefoot solve` 可以分析它。
kind-foreign = 這是 { $format } 檔案，其中沒有局面、重播或模組
board-link-size = 局面連結中的 `b` 應為 1、2、3，或位數相同的寬和高
board-link-mines = 此局面連結中的 `m` 應有 { $count } 位，由 0 到 9 和 a 到 v 組成。連結是否不完整？
file-not-unicode = 這不是 Unicode 文字。請把檔案存為 UTF-8。
ron-empty = 檔案是空的。它應包含寫在圓括號裡的欄位，例如 (name: "Mine", …)。
ron-unknown-field = 沒有 `{ $name }` 這個欄位。{ $advice }
ron-unknown-value = 此處不能用 `{ $name }`。{ $advice }
ron-missing-field = 缺少欄位 `{ $name }`
ron-repeated-field = 欄位 `{ $name }` 寫了兩次
ron-expected-decimal = 此處應為一個數，例如 0.25
ron-expected-table = 此處應為寫在花括號裡的表，每個值後面跟一個冒號
ron-expected-number = 此處應為用半形數字寫的整數
ron-not-whole = 這裡需要整數，不能是小數或百分比
ron-comma-in-number = 數字中不能有逗號，小數點請用 `.`
ron-hash-comment = 註解以 `//` 開頭，而不是 `#`
ron-semicolon = 欄位之間用逗號分隔，而不是分號
ron-terminal-code = 這裡有終端機的顏色代碼。請重新複製不帶顏色的文字。
ron-curly-bracket = RON 的欄位寫在圓括號裡，而不是大括號
ron-wide-mark = `{ $found }` 是全形符號。請切換到英文輸入後重新輸入。
ron-number-out-of-range = 此處應為整數，不能小於 0，也不能這麼大
ron-expected-text = 此處應為用半形雙引號括起的文字，例如 "this"
ron-unclosed-text = 有一個雙引號沒有閉合
ron-expected-boolean = 此處應為 `true` 或 `false`
ron-expected-comma = 這之前少了一個半形逗號
ron-expected-colon = 欄位名和值之間應有半形冒號
ron-expected-name = 此處應為不帶引號的名稱
ron-field-without-name = 這個列表前面需要欄位名和冒號
ron-expected-list = 此處應為寫在方括號裡的列表
ron-expected-bracket = 此處應為半形左圓括號
ron-unclosed = 有一個括號沒有閉合
ron-trailing = 最後的右括號之後只能寫註釋
ron-too-deep = 括號的層數超過了上限 { $limit }
ron-other = { $reason }
name-empty = 名稱是空的
puzzles = 謎題
puzzles-campaign = 闖關
puzzles-own = 你的謎題包
puzzles-single = 你的謎題
puzzles-go-on = 開始：{ $name }
puzzles-legend = 對勾表示已解開，星星表示沒有失誤、也沒用提示。
puzzles-progress = { $name }：共 { $count } 題，已解 { $solved } 題，{ $stars } 題得星
pack-gone = 這個謎題包的檔案已經不在了。
puzzle-author = 作者：{ $name }。
puzzle-needs = 需要{ $needs }，不用猜。
puzzle-allows-guesses = 沒有找到只靠推理的解法，所以允許猜。
reasoning-needs =
    { $grade ->
        [single] 每次看一條線索
        [pairs] 同時看兩條線索
        [chains] 同時看三條或更多線索
       *[counting] 用到雷的總數
    }
puzzle-solvable = 推理可以解開，需要{ $needs }。難度：{ $difficulty }。
puzzle-nothing-to-do = 所有安全格一開始就已翻開，沒有可解的了。
puzzle-sticks = 推理卡住了，還有 { $count } 格無法確定。
puzzle-too-tangled = 局面太複雜，求解器放棄了。
puzzle-solved = 已解開
puzzle-flawless = 解開了，沒有失誤，也沒用提示
puzzle-try-for-star = 沒有失誤、不用提示才能得星
puzzle-not-counted = 不全是你自己走的，所以不算解開
puzzle-next = 下一題
refused-guess = 沒有翻開：這是在猜。目前還看不出圈出的格子是安全的。
refused-layout = 這是一種佈局的一部分，它符合所有已知資訊，而圈出的格子是雷。
refused-mine = 沒有翻開：已知資訊已經證明圈出的格子是雷。
rules-puzzle = 這是謎題：只要靠推理能解完，就不許猜。
rules-totals-lines = 一串格子末端的數字是其中的雷數。指向它可以看到這些格子。
daily-puzzle = 每日謎題
calendar = 往日
calendar-earlier = 上個月
calendar-later = 下個月
calendar-legend = 星星表示當天完成，計入連續天數；對勾表示事後完成。
calendar-day =
    { $date }{ $state ->
        [star] ，有星星
        [tick] ，有對勾
       *[open] ，未完成
    }
calendar-month = { $year } 年 { $month } 月
calendar-weekday =
    { $day ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[7] 日
    }
keep = 保留
keep-long = 保留這個模式
keep-offer = 「{ $name }」還不在你的模式裡。
kept = 已加入你的模式：{ $file }
clipboard = 剪貼簿
paste = 貼上連結或雷區
paste-short = 貼上
paste-empty = 裡面沒有文字。請先複製連結、雷區、局面或模式。
paste-needs-file = 謎題包、課程和主題不能貼上。請存成 .ron 檔案再開啟。
redo = 重做
number = { $value }
editor = 編輯器
editor-open = 製作謎題
editor-heading = 自己製作
editor-new = 在這種雷區上新建
editor-new-short = 新建謎題
editor-played = 編輯這道謎題
editor-discard = 丟棄
editor-usual-name = 我的謎題
editor-author = 作者
editor-word = 寄語
editor-begin = 先畫上一些雷，再畫出一開始就翻開的格子。
editor-open-some = 接下來畫出開局就翻開的格子，或者交給「使其可解」來選。
editor-tool =
    { $tool ->
        [Mine] 畫雷
        [Open] 畫一開始就翻開的格子
        [Silent] 畫不顯示數字的格子
        [Hole] 在雷區上挖洞
       *[Region] 畫區域 { $number }，再選一次換下一個
    }
editor-tool-short =
    { $tool ->
        [Mine] 雷
        [Open] 翻開
        [Silent] 無數字
        [Hole] 洞
       *[Region] 區域
    }
editor-cell =
    { $kind ->
        [hole] 洞
        [mine] 雷
        [open] 一開始就翻開
        [silent] 安全，無數字
        [open-silent] 一開始就翻開，無數字
       *[safe] 安全
    }
editor-make-solvable = 使其可解
editor-trim = 去掉多餘線索
editor-trim-short = 精簡
editor-more = 儲存及更多
editor-try = 試玩
editor-trying = 試玩：{ $name }
editor-trial = 正在試玩你的謎題
editor-back = 回到編輯器
editor-save = 儲存
editor-saved = 已存入你的模式：{ $file }
editor-row-totals = 顯示每行的雷數
editor-column-totals = 顯示每列的雷數
editor-scatter = 隨機佈雷
editor-limit = 增減線索時允許的最難一步
editor-limit-name =
    { $grade ->
        [single] 一條線索
        [pairs] 兩條
        [chains] 多條
       *[counting] 不限
    }
editor-opened =
    翻開了 { $count } 格{ $best ->
        [yes] ，不能再少了。
       *[no] ，也許還能更少。
    }
editor-opened-none = 不需要再翻開格子。
editor-trimmed = 已去掉線索：蓋上 { $covered } 格，隱去 { $silenced } 個數字。
editor-trimmed-none = 沒有多餘的線索。
editor-not-solvable-yet = 請先使其可解。
editor-breaks-law = 這些雷違反了法則：{ $law }。
editor-unplayable = 還不能玩：{ $cause }
editor-refused = 沒有做這個改動：{ $cause }
editor-cannot-open = 編輯器打不開它：{ $cause }
editor-too-large = 編輯器最多支援 { $limit } 格
analyser = 分析器
analyser-open = 分析局面
analyser-begin = 貼上一個局面，或者在這裡填上數字。
analyser-certain = 肯定安全：{ $safe } 格。肯定是雷：{ $mines } 格。
analyser-guess = 沒有已知安全的格子。最佳猜測已圈出，是雷的機率為 { $percent }%。
analyser-finished = 所有安全格都已翻開。
analyser-estimated = 機率是估計值。
analyser-contradiction = 沒有任何佈局符合這個局面。請檢查數字和雷數。
analyser-write = 填 { $label }
analyser-tool-short =
    { $tool ->
        [Reveal] 翻開
        [Cover] 蓋上
        [Flag] 插旗
       *[Write] 寫數
    }
analyser-cover = 蓋上格子
analyser-flag = 插旗
analyser-reveal = 翻開貼上的雷區
analyser-more = 大小與雷數
analyser-explain = 講解
analyser-totals = { $count } 個總數，用空格隔開。行從上往下，列從左往右。
analyser-cover-all = 蓋上所有格子
analyser-plain = 按普通規則重新開始
analyser-cannot-open = 無法在這裡分析這個局面：{ $cause }
analyser-too-large = 分析器最多支援 { $limit } 格
practice-mistake = 有過失誤
practice-race = 與幽靈競速
practice-picked-board = 指定了 3BV
speech-line = 從{ $place }開始的一串格子
link-damaged = 連結已損壞或不完整。請重新要一份，並完整複製。
link-newer = 這個連結來自更新版本的 Surefoot
link-too-large = 這個連結解壓後超過 { $limit } MiB
link-empty = 這個網址沒有指明任何遊戲
layout-mark = `{ $found }` 不是佈局裡的符號。`*` 是雷，`.` 是安全格，`o` 一開始就翻開，`?` 無數字，`_` 兩者兼有，`-` 是洞。
layout-too-large = 謎題最多 { $limit } 格
layout-layers = 佈局的 { $count } 行不能平均分給這麼多層
layout-differs = 謎題的 `{ $field }` 由佈局決定，應為 { $found }
layout-mines-stay = 謎題的雷不會移動，所以不能寬恕或懲罰猜測
layout-for-walker = 謎題要全部翻開，不能是穿越
listed-needs-tiles = `Listed` 需要 `Tiles` 雷區
listed-wrong = `Listed` 要為圖塊的 { $count } 個格子各給一個列表，每個最多 { $limit } 項，取值從 0 到 { $last }
pack-count = 謎題包應有 1 到 { $limit } 道題
pack-too-large = 加上這道題，謎題包超過了 { $limit } 格，或法則多得無法檢查。請拆成兩個。
pack-inherited = 這道題與它繼承的 `{ $field }` 不相容：{ $cause }
pack-unknown = 沒有謎題包 `{ $id }`。{ $advice }
pack-no-such-puzzle = 謎題包 `{ $id }` 只有第 1 到 { $count } 題
option-expected-puzzle = 應為謎題包和題號，例如 first-steps/3
lesson-too-large = 課程的雷區最多 { $limit } 格
kind-pack = 這是謎題包。請在遊戲裡開啟，或放進 `packs` 資料夾。
kind-lesson = 這是課程。請從遊戲選單開啟，或放進 `lessons` 資料夾。
kind-tametsi = 這是 Tametsi 關卡。請在遊戲裡開啟，或交給 `surefoot convert`。
tametsi-xml = 這不是有效的 XML：{ $reason }
tametsi-not-a-level = Tametsi 關卡應以 `<PUZZLE>` 開頭，這個不是
tametsi-cut = 檔案在 `</PUZZLE>` 之前就結束了，可能不完整
tametsi-flag = `{ $field }` 應為 true 或 false，而不是 `{ $found }`
tametsi-points = `{ $field }` 需要用逗號分開的成對數字，至少 { $count } 對
tametsi-id = 每個節點都要有自己的 `ID`
tametsi-no-node = 沒有 id 為 `{ $id }` 的節點
tametsi-no-nodes = 這個關卡沒有 `NODE`
tametsi-too-large = 這種關卡最多 { $limit } 個節點
tametsi-unplayable = 這個關卡無法在這裡玩：{ $cause }
check-lesson = 正常：課程 { $name }
check-pack = 正常：謎題包 { $name }，共 { $count } 題
check-undecided = 每個 # 都可能是雷，也可能安全：
check-undecided-tiles = 這些格子（從 0 數起）可能是雷，也可能安全：{ $cells }
check-other-grade =
    `reasoning` 寫的是 { $stated }，但{ $found ->
        [none] 推理解不開這道題
       *[other] 這道題的等級是 { $found }
    }
convert-tametsi = Tametsi 關卡只能轉換成謎題，檔名應以 .ron 結尾
help-puzzle = 謎題包裡的一道題，例如 first-steps/3 或 FILE.ron/3
help-daily-puzzle = 今天或指定日期的每日謎題
help-link = 連結指定或攜帶的遊戲
page-paste = 貼上連結、雷區或局面：
text-too-long = 文字超過了 { $limit } 個字的上限
size-side = 每邊應為 1 到 { $limit } 格，而不是 { $side }
size-cells = { $cells } 格超過了上限 { $limit }
preset-too-many-mines = { $cells } 格最多容納 { $limit } 顆雷
preset-too-full-for-opening = 為了留出開局的空，這個雷區最多容納 { $limit } 顆雷
preset-share = 此處是 0.0 到 1.0 之間的比例，例如 0.2 表示五分之一
preset-either = `{ $first }` 和 `{ $second }` 只能寫一個
extends-alone = `extends` 需要其他模式，而這裡沒有
extends-circle = `{ $id }` 又反過來繼承了這個模式
extends-inherited = `{ $field }` 取自本檔案所繼承的模式，但不適用：{ $cause }
extends-broken-at = 本檔案所繼承的模式有錯：{ $problem }
table-repeated = 表裡有兩個 { $value }。請把一個值的所有標籤寫在同一個列表裡。
preset-density = 密度不小於 0.0 且小於 1.0，例如 0.2 表示五分之一
extends-broken = 被繼承的模式 `{ $id }` 有錯誤
extends-too-deep = 一個模式最多繼承 { $limit } 層
given-for-walker = 行走者從 `from` 出發，所以 `Given` 不能與 `goal: Cross(…)` 同用
variant-too-large = 使用多邊形格子、預先翻開的格子，或自創的數字、法則、雷數提示時，雷區最多 { $limit } 格
list-too-long = 這個列表超過了 { $limit } 項的上限
rows-empty = 至少要有一排不是空的
rows-too-large = 超過了 { $limit } 行或列的上限
rows-uneven = 第 { $row } 排與第一排不一樣長，而重複鋪開的各排必須等長
weights-need-sum = `weights` 只能配合 `counts: Sum`，因為其他數字不做加法
weights-range = 權重應在 −{ $limit } 到 { $limit } 之間
numbers-too-many = 這些數字的取值或標籤可能超過 { $limit } 種的上限
counts-own-neighbours = `neighbours` 只能配合 `counts: Sum`。其他數字各有自己要看的格子。
counts-one-layer = 環和視線都在同一層內，所以不能與 `layers` 同用
sight-on-tiles = `Sight` 需要直線，而多邊形格子沒有
sight-on-wrapped-hexagons = 在首尾相接的六邊形雷區上，`Sight` 的視線會彼此交叉
straight-line-too-long = 這需要讀整條線，在這種雷區上每條線最多 { $limit } 格
ring-too-long = 這要求一圈最多 { $limit } 格，而有的格子相鄰的更多
shown-run-lengths = `RunLengths` 給出的是一串數而不是一個值，所以只能用 `Exact` 顯示
shown-modulo = `Modulo` 的除數應在 2 到 { $limit } 之間
shown-off-by = `OffBy` 的數應在 1 到 { $limit } 之間
table-gap = 數字可能取值 { $value }，而表中沒有它的標籤
table-too-many-labels = 每個值最多 { $limit } 個標籤
table-bad-label = `{ $label }` 不能作標籤。標籤應有 1 到 { $limit } 個字元，不含方括號，兩端沒有空格。
pattern-empty = 圖案至少要有一個 `*` 或 `.`
pattern-mark = 圖案裡出現了 `{ $found }`。雷請用 `*`，安全格請用 `.`，任意請用 `-`。
pattern-on-tiles = 圖案需要行和列，而多邊形格子沒有。`EachMine` 適用於任何雷區。
knight-on-tiles = 馬步需要行和列，而多邊形格子沒有
law-bad-list = `{ $name }` 應有 1 到 { $limit } 個數，每個在 { $least } 到 { $most } 之間
law-on-mark = `on` 裡出現了 `{ $found }`。法則生效處請用 `#`，其餘請用 `-`。
law-on-nothing = `on` 裡沒有 `#`，這條法則在哪裡都不生效
law-says-nothing = 這條法則什麼也沒規定。請至少寫出其中一項：{ $names }。
law-no-edge = `at_edge` 需要邊緣，而這個雷區四面相接
laws-too-much = 加上這條法則後，各法則要看的格子總數超過了 { $limit } 的上限。請縮小雷區。
law-impossible = 雷數為 { $mines } 時，沒有任何布雷符合這條法則
laws-impossible = 雷數為 { $mines } 時，沒有任何布雷能同時符合這條法則和前面的法則
layout-breaks-law = 這些雷違反了法則：{ $law }
total-repeated = 列表裡已經有這一項
region-empty = 區域或一串格子至少要有一格
region-repeats = 這個總數里 { $x },{ $y } 出現了兩次
region-color = `{ $found }` 不是顏色。請寫成 "#rrggbb" 或 "#rgb"。
tiles-none = `cells` 至少要有一個多邊形
tiles-corners = 多邊形應有 3 到 { $limit } 個頂點
tiles-coordinate = 座標應在 −{ $limit } 到 { $limit } 之間
tiles-crossed = 這個多邊形與自身相交。請按繞行的順序列出頂點。
tiles-flat = 這個多邊形太扁，放不下數字
tiles-parallel = `across` 和 `down` 必須指向兩個不同的方向
tiles-too-long = 這個多邊形的長度超過了普通格子寬度的 { $limit } 倍
tiles-too-far = 雷區的長度會超過普通格子寬度的 { $limit } 倍
tiles-overlap = 多邊形 { $first } 與多邊形 { $second } 重疊
tiles-overlap-repeat = 多邊形 { $first } 與另一組裡的多邊形 { $second } 重疊。請檢查 `across` 和 `down`。
tiles-too-many-neighbours = 與這個多邊形相鄰的格子超過了 { $limit } 個的上限
tiles-tangled = 與這一組交錯的其他組超過了 { $limit } 個的上限。請把組內的多邊形靠攏。
tiles-width = 每一排必須由完整的組構成，每組 { $count } 格
preset-no-lives = `Lives` 至少要有 1 條命
preset-reasoning-alone = `reasoning` 用於給無猜局面分級，須配合 `guessing: Never`
no-fair-board = 沒有找到只靠推理就能掃完的局面。請換一格開始，減少雷數，或加大雷區。
ghost-other-rules = 競速只能在對手的原雷區、按原規則進行
ghost-no-moves = 這一局沒有翻開任何格子，無法競速
ghost-too-large = 幽靈最多 { $cells } 格、{ $moves } 步，時長不超過一天
option-expected-range = 應為 25-30 這樣的範圍；不設上限可寫 100-
no-board-in-range = 沒有找到 3BV 在 { $least } 到 { $most } 之間的雷區。請放寬範圍，或選更常見的數值。
preset-3bv-range = 3BV 範圍應從小到大，而這個雷區的 3BV 最多為 { $limit }
no-fair-board-without-givens = 沒有找到從一格開始只靠推理就能掃完的局面。請試試 `first_click: Given`，它總有這樣的局面。
no-board-in-time = 尋找局面沒能完成。請縮小雷區，放寬法則，或使用 `reasoning: Pairs`。
no-lawful-board = 沒能找到符合這些規則的布雷。請縮小雷區，換一個雷數，或放寬法則。
no-layout-obeys = 雷數為 { $mines } 時，沒有任何布雷符合這些法則。
no-layout-from-start = 沒有符合法則的布雷能從這一格開始。請換一格，或使用 `first_click: Given`。
no-graded-board = 沒有找到恰好需要這種推理的局面。請換一個雷數或級別。
preset-no-offsets = `Offsets` 至少要有一步能走到別的格子
preset-offsets-limit = `Offsets` 最多 { $limit } 步，每個方向最多 { $reach } 格
preset-offsets-on-shape = 在這麼大的形狀上，`Offsets` 最多只能有 { $limit } 步
preset-shape-size = 這與 `shape` 不符，後者在這個方向上是 { $side } 格。請刪去此項。
preset-shape-mark = 第 { $row } 排出現了 `{ $found }`。格子請用 `#`，缺口請用 `-`、`.` 或空格。
preset-odd-hex = 首尾相接的六邊形雷區，排數必須是偶數，否則上下對不齊
preset-logic-needs-clues = 推理離不開數字，所以 `guessing: Never` 不能配合 `Hidden`
preset-underfoot-alone = `Underfoot` 需要有人行走：請加上 `goal: Cross(…)`
preset-time-limit = 時限應在 0.001 到 { $limit } 秒之間
preset-end-off-board = { $x },{ $y } 不是雷區裡的格子
preset-end-on-mine = `from` 或 `to` 上有雷
preset-ends-equal = `from` 和 `to` 是同一格
preset-no-route = 即使沒有雷，也無法從 `from` 走到 `to`
preset-one-way = 走法不能原路返回時，`guessing: Never` 須配合 `jump_back: true`
preset-too-full-to-cross = 為了留出通路，這個雷區最多容納 { $limit } 顆雷
options-conflict = 這些選項與模式的 `{ $field }` 衝突：{ $cause }
start-is-walkers = 這個模式的起點是 { $x },{ $y }
media-fault = { $file }：{ $cause }
media-outside = 主題只能讀取自己資料夾裡的檔案
media-not-png = 這不是完整的 PNG 圖片
media-not-wav = 這不是完整的單聲道或立體聲 WAV 音訊
media-picture-limit = 圖片每邊最多 { $limit } 像素
media-not-a-strip = 這應是橫排 { $frames } 格的長條圖片，{ $width }×{ $height } 像素太窄了
media-sound-limit = 音效最長 { $limit } 秒
preset-unknown = 沒有 `{ $id }` 這個模式。{ $advice }
theme-unknown = 沒有 `{ $id }` 這個主題。{ $advice }
theme-dropped = 這是一個主題。請把它放進 { $folder }，再到「設定」裡選用。
theme-circular = 主題 `{ $id }` 最終繼承了它自己
theme-too-deep = 主題最多繼承 { $limit } 層
theme-bad-color = 顏色應寫成 "#rrggbb" 或 "#rgb"
text-bad-header = 開頭應為 `9x9/10` 這樣的格式，而不是 `{ $found }`
text-no-rows = 這裡沒有局面
text-row-is-comment = 這看起來是一排格子，但以 `#` 開頭的行是註解。雷用 `*`，安全或未開的格子用 `.`，缺口用 `-`。
text-row-count = 開頭寫的是 { $wanted } 排，實際有 { $found } 排
text-row-length = 這一排有 { $found } 格，而雷區寬 { $wanted } 格
text-mine-count = 開頭寫的是 { $wanted } 顆雷，實際有 { $found } 顆
text-bad-label = 按這些規則，沒有格子能顯示 `{ $found }`。其他模式的標籤需要指定那個模式。
text-bad-total = `{ $found }` 不是雷數。`=` 後面應為整數。
text-total-count = 這裡有 { $found } 個雷數，而規則有 { $wanted } 個
text-no-totals = 這些規則有雷數提示，所以首行之後的一行必須是 `=` 和 { $wanted } 個雷數
text-no-safe-cell = 雷區至少要有一個安全的格子
text-second-start = 局面裡最多只能有一個 `S`
text-bad-board-mark = `{ $found }` 不是格子。雷用 `*`，安全的格子用 `.`，起點用 `S`，缺口用 `-`。
text-bad-position-mark = `{ $found }` 不是格子。未翻開用 `.`，另可用 `F`、`?`、`3` 或 `[12]` 這樣的數字，缺口用 `-`。
start-off-board = 這不是雷區裡的格子，雷區的範圍是 0,0 到 { $x },{ $y }
start-is-given = 這種遊戲從預先翻開的格子開始，不能另選起點
start-on-mine = 這一格是雷
option-expected-pair = 應為兩個整數，例如 { $example }
option-expected-date = 應為日期，例如 2027-01-31
option-expected-number = 應為不小於 0 的整數

## The command line

no-display = 沒有可以開啟視窗的顯示器。請在桌面環境中啟動 Surefoot，或用 `surefoot --help` 檢視不需要視窗的功能。
display-unreachable = 無法連線顯示器。請檢查 DISPLAY 或 WAYLAND_DISPLAY，或在桌面環境中啟動 Surefoot。
no-driver = 沒有找到顯示卡驅動程式。請安裝 Vulkan、Metal、DirectX 12 或 OpenGL 驅動（Debian 和 Ubuntu 上為 mesa-vulkan-drivers）。
no-library = 視窗需要 { $library }，但系統裡沒有。請用軟體包管理器安裝，或執行 scripts/play。
no-window-built = 這份 Surefoot 編譯時未包含視窗。請用預設功能重新編譯。
window-failed = 視窗因錯誤而停止。更新顯示卡驅動程式也許能解決。
no-such-command = 沒有 `{ $name }` 這個命令或檔案。{ $advice }
output-failed = 無法寫入輸出：{ $reason }
check-nothing = 這個資料夾裡沒有 .ron 檔案
check-preset = 通過：{ $name }，{ $size }
solve-contradiction = 沒有任何布雷方式符合這個局面。
solve-exploded = `{ $found }` 被當作已踩中的雷，這樣就沒有符合的布雷方式。未開的格子請用 `.`。
solve-summary = 安全的格子（ok）：{ $safe }。必定是雷（*）：{ $mines }。其餘顯示的是有雷的機率。
solve-group = { $letter }：{ $bound }
solve-move = 翻開 { $cell }。
solve-over = 對局已結束。
autoplay-report = { $games } 局勝 { $wins } 局：{ $rate }%（95% 置信區間 { $low }% 至 { $high }%），起始種子 { $seed }
check-theme = 通過：主題 { $name }
check-density = 雷密度：{ $percent }%
check-3bv = 典型 3BV：{ $median }
check-wins = 自動掃雷 { $games } 局，勝率 { $percent }%（95% 置信區間 { $low }% 至 { $high }%）
check-too-large-to-play = 雷區太大，未嘗試自動掃雷
check-too-slow-to-play = 自動掃雷在兩秒內未能完成一局
check-no-guess-found = 無猜局面：可以生成
check-no-guess-missing = 無猜局面：從中央開始無法生成。{ $cause }
check-no-guess-slow = 無猜局面：兩秒內未找到
help-about = 一款手再快也不丟操作、用文字編輯器就能改造的踩地雷。不帶命令時，以上次玩的模式開啟視窗。
help-file = 要開啟的模式或謎題包（.ron）、雷區、局面、錄影、Tametsi 關卡或連結
help-console = 每當對局變化就以文字輸出，供指令碼和機器人使用
help-preset = 作為基礎的模式；下列選項會覆蓋它的欄位 [預設：beginner]
help-size = 雷區的寬和高，各為 1 到 1000
help-mines = 雷數，最多比格子數少 1
help-seed = 選項和第一下相同時，同一種子在哪裡都生成同一局面
help-start = 立即布雷，視同第一下點在這一格（左上角為 0,0）
help-first-click = 第一格可能是雷、必不是雷，或必定開空
help-board = 玩這個文字、MBF 或 ABF 檔案或局面連結裡的局面，或用 / 連接的各排：* 是雷，. 是安全，S 是起點
help-presets = 列出各模式：先是 id，再是名稱
help-check = 檢查模組，指出每個錯誤的行和列，併為謎題評級
help-path = 檔案，或存放它們的資料夾
help-generate = 以文字輸出局面，起點標為 S
help-generate-json = 每個局面輸出一行 JSON，含標籤、雷數提示和預先翻開的格子
help-count = 局面的個數，從這個種子起依次生成
help-guessing = 可能要猜；無猜；死猜必定安全；或在此之上，不必要的猜必定踩雷
help-reasoning = 無猜局面所需的最難一步：一個數字、兩個、更多，或總雷數
help-solve = 給出局面的精確機率、確定的格子和推理過程
help-positions = 文字形式的局面；不指定檔案則從標準輸入讀取，讀到一個回答一個
help-solve-preset = 局面不是普通方格時，它所用的模式
help-solve-json = 每個局面輸出一條 JSON
help-explain = 附上某格安全的最簡推理
help-move = 附上自動掃雷會翻開的格子
help-autoplay = 自動掃雷，並報告勝率
help-games = 對局數，從這個種子起依次進行
help-daily = 每日挑戰：今天的，或指定日期的
help-replay = 不開視窗執行重播，並輸出數據和復盤
help-measure-file = 雷區、錄影或連結
help-measure = 輸出雷區的 3BV、ZiNi 和掃完它的最少點擊
help-cell-size = 本次執行的格子邊長（畫素）。視窗隨雷區調整。
help-bbbv = 只生成 3BV 在此範圍內的雷區，如 25-30
help-replay-file = 重播：.sfr、.evf、.evfs、.avf、.rmv、.mvf 或 .rawvf
help-convert = 按副檔名轉換錄影、雷區或關卡
help-convert-in = 任何錄影，MBF、ABF 或文字雷區，或 Tametsi 關卡（.puz）
help-convert-out = 錄影（.sfr、.evf）、雷區（.mbf、.txt）或謎題（.ron）
help-records = 列出所有已完成的對局，或匯出、匯入全部內容
help-csv = 輸出 CSV
help-export = 把所有對局、紀錄、設定和模組寫入這個 .surefoot 檔案
help-import = 匯入此 .surefoot 檔案中的新內容，或此資料夾裡的錄影
help-lang = 代替系統語言：{ $known }
help-json = 輸出 JSON
help-examples =
    範例：
    {"  "}surefoot --preset expert
    {"  "}surefoot --size 50x30 --mines 300 --first-click opening
    {"  "}surefoot generate --preset expert --seed 7 --count 3
    {"  "}surefoot check my-preset.ron

    設定、對局和你自己的 presets/ 位於系統的資料資料夾，或 SUREFOOT_HOME。
    結束狀態：0 為成功，1 為輸入不可用，2 為用法有誤。

## The web page. These are shown before the game has loaded, so they are single lines with no arguments.

page-description = 一款手再快也不丟操作、用文字編輯器就能改造的踩地雷。
page-title = Surefoot 踩地雷
page-board = 踩地雷的雷區
page-screen = 螢幕內容
page-loading = 正在載入…
page-no-script = Surefoot 需要 JavaScript。請為本頁啟用後重新載入。
page-no-webgl = 此瀏覽器不支援 WebGL2。請在設定中開啟硬體加速，或換用新版的 Firefox、Chrome 或 Safari。
page-download-failed = 遊戲下載失敗。請檢查網路後重試。
page-context-lost = 瀏覽器收回了圖形資源，通常是因為記憶體不足。你的對局和戰績都還在。
page-crashed = Surefoot 自身出了故障。你的對局和戰績都還在。
page-reload = 重試
page-copy = 請複製：
page-choose-file = 選擇檔案…
page-cancel = 取消

## The names and descriptions of shipped presets and themes. Each id is `text` and the English words.

text-beginner = 初級
text-as-the-ranking-sites-play-it = 排名網站採用的初級。
text-beginner-8-8 = 初級 8×8
text-blitz = 閃電戰
text-one-minute-and-never-a-guess-to-blame = 限時一分鐘，而且絕不用猜。
text-cube = 立方體
text-1973-cross-a-cube-from-corner-to-corner-with-no-clues-at-all = 1973 年。從立方體的一角走到對角，沒有任何線索。
text-expert = 高級
text-gentle = 入門
text-one-number-at-a-time-is-always-enough = 每次只看一個數字就夠了。
text-heart = 愛心
text-a-board-drawn-in-text-with-three-lives-to-lose = 用文字畫出的雷區，有三條命。
text-honeycomb = 蜂巢
text-hexagons-so-each-number-counts-six-cells = 六邊形，每個數字只管六格。
text-intermediate = 中級
text-knight = 馬步
text-a-number-counts-the-cells-a-knight-s-move-away-point-at-it-to-see-them = 數字算的是馬步可達的格子。指向它就能看到。
text-mines = 雷區
text-1987-the-same-walk-but-numbers-stay-cells-can-be-marked-and-you-can-jump-back = 1987 年。同樣是穿越雷區，但數字會保留，可以插旗，還能跳回走過的格子。
text-nostalgia = 懷舊
text-small-and-crowded-but-a-mine-asks-whether-to-go-on = 小而密，但踩雷後會問你是否繼續。
text-reckoning = 精打細算
text-somewhere-you-must-count-the-mines-that-are-left = 總有一處需要數雷。
text-relentless-logic = 無情邏輯
text-1985-cross-the-field-seeing-only-the-number-underfoot = 1985 年。穿越雷區，只看得到腳下的數字。
text-steady = 穩健
text-needs-two-numbers-read-together-and-no-more = 需要兩個數字合起來看，僅此而已。
text-strict = 嚴格
text-a-forced-guess-is-always-safe-and-a-needless-one-is-always-a-mine = 死猜必定安全，不必要的猜必定踩雷。
text-summit = 巔峰
text-larger-and-denser-than-expert-and-still-never-a-guess = 比高級更大更密，仍然無猜。
text-torus = 環面
text-opposite-edges-meet-so-there-is-no-corner-to-hide-in = 對邊相接，沒有角落可躲。
text-tower = 高塔
text-four-floors-a-number-also-counts-the-floors-above-and-below-up-to-26-cells = 共四層。數字還算上下兩層，最多 26 格。
text-tricky = 刁鑽
text-needs-a-chain-of-three-numbers-or-more = 需要把三個或更多數字串起來看。
text-windows-3-1 = Windows 3.1
text-1992-the-grey-one-that-everybody-played-question-marks-and-all = 1992 年。人人都玩過的灰色版本，連問號也在。
text-classic = 經典
text-dark = 深色
text-high-contrast = 高對比度
text-light = 淺色
text-heavyweights = 重量級
text-a-mine-on-a-tinted-cell-counts-twice = 染色格上的雷算兩顆。
text-fibber = 說謊者
text-every-number-is-one-too-high-or-one-too-low = 每個數字不是多一，就是少一。
text-compass = 羅盤
text-a-number-looks-two-cells-up-down-left-and-right = 數字看上下左右各兩格。
text-updraught = 上升氣流
text-a-number-counts-the-block-that-lies-one-row-higher = 數字管的那一塊往上移了一列。
text-fences = 籬笆
text-each-run-of-mines-around-a-cell-gets-a-number-of-its-own = 周圍的每一段雷各有一個數字。
text-clumps = 成團
text-a-number-counts-runs-of-mines-however-long-they-are = 數字只數雷有幾段，不管多長。
text-lighthouse = 燈塔
text-a-number-tells-how-far-it-can-see = 數字說的是它能看多遠。
text-remainder = 餘數
text-three-mines-count-as-none = 三顆雷等於沒有。
text-tug-of-war = 拔河
text-mines-on-tinted-and-plain-cells-cancel-out = 染色格和普通格上的雷互相抵消。
text-two-tone = 雙色
text-a-cell-counts-tinted-and-plain-mines-apart-and-does-not-say-which-is-which = 分別數染色格和普通格上的雷，但不說哪個是哪個。
text-no-clearing = 沒有空地
text-every-2-2-block-has-a-mine = 每個 2×2 的方塊裡都有雷。
text-no-three = 不過三
text-three-mines-never-lie-in-a-line = 三顆雷從不連成一線。
text-couples = 成雙
text-the-mines-lie-in-pairs-side-by-side = 雷兩兩並排成對。
text-fair-shares = 平均分配
text-each-row-and-each-column-has-three-mines = 每一橫列和直行都有三顆雷。
text-constellation = 星座
text-all-the-mines-hang-together-if-only-by-corners = 所有的雷連成一片，角碰角也算。
text-snake = 長蛇
text-the-mines-form-one-winding-path = 雷連成一條彎曲的路。
text-cave = 洞穴
text-the-safe-cells-are-one-cave-and-its-walls-grow-in-from-the-edge = 安全格連成一個洞，洞壁從邊緣長進來。
text-fours = 四連塊
text-the-mines-lie-in-groups-of-four = 雷四顆連成一片。
text-sidekicks = 搭檔
text-no-mine-is-alone-in-its-row-one-lies-right-beside-it = 每顆雷的左邊或右邊都緊挨著另一顆。
text-shelves = 書架
text-the-mines-of-each-row-lie-in-one-piece = 每一橫列的雷連成一段。
text-buds = 花苞
text-a-mine-on-a-striped-cell-has-exactly-one-beside-it = 條紋格上的雷旁邊恰好有一顆雷。
text-weave = 編織
text-no-three-alike-in-a-row-or-a-column-whether-mines-or-safe = 無論是雷還是安全格，橫豎都不會三個相連。
text-crates = 木箱
text-the-mines-form-rectangles-which-hang-together-by-their-corners = 雷組成長方形，彼此以角相連。
text-triangles = 三角形
text-a-triangle-touches-twelve-others = 每個三角形與十二個相鄰。
text-cairo = 開羅
text-pentagons-as-on-a-cairo-pavement-each-with-seven-neighbours = 像開羅街頭鋪地磚那樣的五邊形，各有七個鄰居。
text-octagons = 八邊形
text-an-octagon-has-eight-neighbours-and-a-square-only-four = 八邊形有八個鄰居，正方形只有四個。
text-fleet = 艦隊
text-straight-ships-that-never-touch-with-a-count-for-each-row-and-column = 筆直的船互不接觸，每一橫列和直行都給出雷數。
text-watchtowers = 哨塔
text-lines-of-sight-across-hexagons-where-mines-never-touch = 六邊形上的視線，雷互不相鄰。
text-blind-date = 相親
text-couples-again-but-a-cell-only-says-whether-it-sees-an-odd-or-an-even-number = 雷仍然成雙，但格子只說周圍的雷是奇數還是偶數。
text-each-row-and-each-column-tells-its-mines = 每行每列都標出了雷數。
text-the-1-at-the-top-left-touches-only-one-covered-cell-what-does-that-leave-for-the-1-in-the-middle = 左上角的 1 只挨著一個未翻開的格子。那麼中間的 1 還剩下什麼？
text-first-steps = 第一步
text-each-number-counts-the-mines-that-touch-it-open-only-what-must-be-safe = 每個數字表示與它相鄰的雷數。只翻開肯定安全的格子。
text-the-first-1-has-its-mine-in-one-of-two-cells-the-second-1-touches-both-of-them-and-one-more = 第一個 1 的雷在兩格之一。第二個 1 挨著這兩格，還多挨著一格。
text-two-at-a-time = 兩兩對照
text-when-no-number-helps-alone-compare-two-that-share-cells = 單個數字看不出來時，就比較兩個有公共格子的數字。
text-a-dot-is-safe-but-tells-nothing-follow-the-numbers-round-it = 圓點是安全的，但什麼也不說。順著它周圍的數字推理。
text-silence = 沉默
text-some-safe-cells-show-no-number-so-the-others-must-say-more = 有些安全格不顯示數字，其餘的數字就得多說一些。
text-no-number-touches-the-island-but-how-many-mines-are-there-in-all = 沒有數字挨著那座小島。可是一共有幾顆雷？
text-the-count = 數雷
text-the-counter-at-the-top-is-a-clue-too-ask-how-many-mines-are-left-and-where-they-must-go = 頂上的計數器也是線索。想想還剩幾顆雷，它們必須在哪裡。
text-no-cell-here-has-a-number-begin-with-a-line-whose-total-is-0 = 這裡的格子都沒有數字。從總數為 0 的那一行或列開始。
text-lines = 行與列
text-the-region-holds-one-mine-and-the-1-touches-all-of-the-region = 區域裡有一顆雷，而這個 1 挨著整個區域。
text-colours = 色塊
text-a-coloured-region-is-a-clue-like-any-other-compare-it-with-the-numbers-that-look-into-it = 彩色區域和別的線索一樣。把它和挨著它的數字比一比。
text-point-at-a-number-to-see-the-cells-that-it-counts = 指向一個數字，就能看到它所數的格子。
text-tiles = 鑲嵌
text-cells-are-neighbours-wherever-they-touch-even-at-a-point = 格子只要相碰就是鄰格，哪怕只碰到一個點。
text-there-is-only-one-mine-and-yet-the-number-is-2-where-can-it-be = 只有一顆雷，數字卻是 2。它會在哪裡？
text-the-1-at-the-top-left-means-0-or-2-and-touches-only-one-covered-cell-which-meaning-has-room = 左上角的 1 表示 0 或 2，卻只挨著一個未翻開的格子。哪種意思放得下？
text-fibs = 小謊
text-1-1-is-two-mines-that-do-not-lie-side-by-side = 1,1 表示兩顆互不相連的雷。
text-once-a-mine-has-its-partner-no-other-mine-can-lie-beside-either = 雷一旦有了同伴，兩者旁邊就不能再有別的雷。
text-the-snake-is-in-one-piece-and-never-branches-or-touches-its-own-side = 蛇是完整的一條，不分叉，也不貼著自己。
text-ships-lie-straight-and-never-touch-with-the-totals-that-is-enough = 船是筆直的，互不相碰。再加上各行各列的總數，就足夠了。
text-ships-of-two-to-four-cells-lie-straight-and-never-touch = 船長兩到四格，筆直，互不相碰。
text-couples-and-every-number-is-one-off = 雷成雙成對，而且每個數字都差一。
text-one-snake-and-a-total-for-every-line-that-it-crosses = 一條蛇，再加上每行每列的總數。
text-couples-on-a-chessboard-so-each-pair-weighs-three = 成對的雷落在棋盤格上，所以每一對都算作三顆。
text-the-last-one-a-snake-seen-as-runs = 最後一題：一條蛇，數字給出的是各段的長度。
text-all-together = 融會貫通
text-laws-totals-and-odd-numbers-at-once-read-the-rules-first = 法則、總數和奇特的數字一起上場。先讀規則。
text-hexagons-touch-only-at-their-sides-so-the-top-1-has-just-one-covered-neighbour = 六邊形只在邊上相鄰，所以上面那個 1 只有一個未翻開的鄰格。
