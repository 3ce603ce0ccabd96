language-name = 简体中文
language-tags = zh-Hans
language-font = fonts/large/NotoSansSC.otf
language-bold-font = fonts/large/NotoSansBoldSC.otf
language-domain = cn

## The bar, the strip and the menu

title = Surefoot 扫雷
menu = 菜单
menu-this-game = 本局
menu-make = 制作与分享
menu-set-up = 偏好
motto = 步步有据
language = 语言 Language
bar-presets = { $name }：选择模式
new-game = 新游戏
same-board = 重玩本局
pause = 暂停
resume = 继续
quit = 退出
ok = 确定
back = 返回
list-and = { $first } 和 { $last }
list-or = { $first } 或 { $last }
list-apart = { $first }；{ $rest }
sentences = { $first }{ $rest }
list = { $first }，{ $rest }
close = 关闭
less = 减少
more = 增加
zoom-in = 放大
zoom-out = 缩小
zoom-to-fit = 适应窗口
map = 小地图
name-and-key = { $name }（{ $key }）
seconds = { $seconds } 秒
percent = { $value }%
copy-link = 复制链接
copied = 已复制
taps-open = 轻点翻开
taps-flag = 轻点插旗
milliseconds = { $ms } 毫秒
hint = 提示
undo = 撤销
why = 为什么？
show-odds = 显示概率
hide-odds = 隐藏概率
watch = 自动演示
stop-watching = 停止观看
watching = 正在自动扫雷
thinking = 正在推理…
stop = 停止
cancel = 取消
dealing = 正在生成无猜局面…
dealing-in-range = 正在寻找 3BV 符合范围的局面…
guessing-never = 无猜
guessing-rescued = 弱无猜
guessing-punished = 强无猜
paused = 已暂停
paused-note = 暂停过的对局不计入最佳成绩。
second-chance = 踩到雷了。要继续吗？
second-chance-note = 这颗雷会重新盖上。
go-on = 继续
give-up = 放弃
result-won = 胜利
result-lost = 失败
result-crossed = 成功穿越
result-time-up = 时间到
result-blocked = 每条路上都有雷
result-new-best = 新纪录
result-new-best-in-style =
    { $style ->
        [none] 盲扫
       *[flags] 标雷
    }新纪录：{ $figure }
result-figures = { $rate } 3BV/s · { $efficiency }
result-unfinished = 未完成
result-abandoned = 已放弃
result-best = 最佳 { $time }
result-first-win = 以此为目标吧
result-faster = 比之前快 { $time }
result-behind = 比最佳 { $time } 慢 { $gap }
result-no-best = 还没有最佳成绩
result-practice = 练习局：{ $reason }
practice-known-board = 局面可能已知
practice-shared = 复制过链接
practice-taken-over = 从录像接手
practice-paused = 暂停过
practice-resumed = 中途离开过
practice-hint = 用过提示
practice-odds = 显示过概率
practice-autoplay = 用过自动演示
practice-assist = 开启了辅助
practice-undo = 撤销过
practice-second-chance = 踩雷后继续
practice-other = 用过帮助、暂停过或局面已知

## Presets and the custom game

presets = 模式
open-file = 打开文件…
no-file-dialog = 这个桌面没有文件对话框。请安装 xdg-desktop-portal-gtk 或 zenity，或在终端里运行：surefoot 文件名；导入战绩则用 surefoot records --import 文件名。
forget-preset = 删除此模式
group-classic = 经典
group-no-guess = 无猜
group-variants = 变体
group-ancestors = 扫雷的前身
group-numbers = 自创规则：数字
group-laws = 自创规则：布雷法则
group-tiles = 自创规则：格子形状
group-mixes = 自创规则：混合
group-own = 我的模式
size-in-cells = { $count } 格
size-and-mines = { $size }，{ $mines } 雷
rule =
    { $name ->
        [Opening] 首击开空
        [Given] 预先翻开
        [Tiles] 多边形格子
        [WrapHorizontal] 左右相接
        [WrapVertical] 上下相接
        [Numbers] 自创数字
        [Silent] 无数字格
        [Puzzle] 谜题
        [Laws] 布雷法则
        [Totals] 雷数提示
        [Risky] 首击可能是雷
        [SecondChance] 踩雷可继续
        [Lives] { $count } 条命
        [Never] 无猜
        [Rescued] 弱无猜
        [Punished] 强无猜
        [Single] 单个数字
        [Pairs] 两个数字
        [Chains] 多个数字
        [Counting] 数雷
        [Layers] { $count } 层
        [Hex] 六边形
        [Wrap] 边缘相连
        [Orthogonal] 只算上下左右
        [Knight] 马步
        [Offsets] 自定义邻格
        [Shape] 异形
        [Cross] 穿越
        [Underfoot] 只显示脚下数字
        [Hidden] 没有数字
        [Within] 限时 { $seconds } 秒
        [Flags] 只能插旗
        [FlagsAndQuestions] 问号
        [Nothing] 不能标记
       *[other] { $name }
    }
mods = 模组
mods-about = 每个模式都是一个小小的文本文件，一保存，游戏就跟着变。你的模式在 { $folder }，主题在旁边的文件夹里。
mods-about-web = 每个模式都是一个小小的文本文件。下载当前模式，用任意文本编辑器修改，再拖回本页即可。
mods-copy = 把当前模式复制过去，以便修改
mods-download = 下载当前模式，以便修改
mods-open-folder = 打开文件夹
mods-own = 我的文件
mods-remove = 移除
mods-removed = 已移除
mods-put-back = 恢复
mods-own-already = 这已经是你自己的模式。请编辑并保存 { $file }
mods-copied = 现在玩的是你自己的副本。请修改并保存 { $file }
mods-folder-failed = 无法启动文件管理器。文件夹是 { $folder }
preset-copy-name = 我的 { $name }
preset-guide =
    保存此文件，运行中的游戏就会跟着变。可以添加的字段如下，默认值在最前：
    extends: "snake"（本文件没写的字段都取自那个模式）
    density: 0.2（代替 mines）
    first_click: Safe、Opening、Risky 或 Given
    on_mine: Lose、SecondChance 或 Lives(3)
    guessing: Allowed、Never、Rescued 或 Punished
    reasoning: Single、Pairs、Chains 或 Counting（须配合 Never）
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
    layout: ["o.*", "_?-"]（谜题，代替 width、height 和 mines），author: "…"
    description: "…", theme: "classic", group: "…", order: 1
custom-game = 自定义
custom-width = 宽度
custom-height = 高度
custom-mines = 雷数
custom-name-label = 名称
custom-name = 我的 { $width }×{ $height }
custom-density = 雷密度 { $percent }%。初级为 12%，高级为 21%。
custom-fault = 无法开局：{ $cause }。
custom-play = 开始
custom-keep = 存为模式

## Settings and controls

settings = 设置
settings-look = 外观
settings-sound = 声音
settings-play = 玩法
as-the-system = 跟随系统
font-awaited = 正在等待字体
theme-from-preset = 当前模式自带主题。
setting-reduced-motion = 减少动画
setting-no-guessing = 无猜：各模式都只靠推理就能扫完
setting-vsync = 垂直同步
setting-sound = 播放音效
setting-volume = 音量
setting-open-chords = 单击数字即双击
setting-question-marks = 问号标记
setting-scale = 界面大小
setting-swapped-buttons = 交换鼠标左右键
settings-assists = 辅助
settings-assists-note = 开启任何一项，对局都算练习。
assist-flag-all = 数字周围全是雷时，双击即全部插旗
assist-dim = 淡化已完成的数字
assist-overflagged = 圈出旗子过多的数字
assist-reduce = 数字减去周围的旗数
button-left = 左键
button-right = 右键
setting-hold = 长按插旗
setting-figures-note = 在计成绩的对局中，可能泄露雷位的数据要到结束后才显示。
setting-figures = 在雷区旁显示数据
setting-least-3bv = 3BV 不低于排名网站的下限
setting-decimals = 计时显示百分之一秒
pixels = { $count } 像素
setting-cell-size = 格子大小
setting-fixed-cells = 固定格子大小
setting-name = 录像中的名字
setting-competition-note = 小格子、百分之一秒、实时数据，以及排名网站的初级和 3BV 下限。
setting-competition = 比赛模式
settings-speed-more = 名字、格子大小、计时和数据
settings-speed = 竞速
controls = 操作说明
controls-touch = 触屏
controls-touch-text =
    轻点翻开格子，长按插旗。雷区下方的开关可以对调两者。
    数字周围的旗插齐后，轻点它就能翻开周围其余格子。拖动平移，双指缩放。
controls-mouse = 鼠标
controls-mouse-text =
    { $open }翻开格子，{ $flag }插旗。
    数字周围的旗插齐后，点它就能翻开周围其余格子，这叫“双击”。中键或左右键同按也一样。
    { $command } 加滚轮缩放。单用滚轮，或按住 { $command } 拖动，则是平移。
controls-mac-text = 按住 Control 点击，相当于右键。
controls-wayland = Wayland
controls-wayland-text =
    Wayland 不会告诉游戏窗口已最小化。请先按 { $key } 暂停。
    也无法把文件拖入窗口：请在菜单里选择“打开文件…”。
controls-keyboard = 键盘
controls-keyboard-note = 选中一行即可改键。若按键已被占用，两者会互换。
control-left = 光标左移
control-right = 光标右移
control-up = 光标上移
control-down = 光标下移
control-open = 翻开或双击
control-flag = 插旗
control-hint-back = 提示的上一页
control-accept = 确认
control-decline = 取消，或打开菜单
control-around = 朗读周围的格子
control-status = 朗读雷数和时间
control-mute = 静音
press-a-key = 请按键…
key-conflict = { $key } 原是“{ $other }”的按键，后者现已改为 { $new }
reset-keys = 恢复默认按键
key-escape = Esc
key-enter = Enter
key-space = 空格

## Statistics and records

details = 数据
figure-time = 时间
figure-rate = 3BV/s
figure-efficiency = 效率 IOE
figure-3bv = 3BV
figure-estimated-time = 预估时间
figure-estimate = 预估时间
figure-clicks = 点击：左键 + 右键 + 双击
clicks = 点击
figure-effective = 有效点击
figure-correctness = 正确率
figure-throughput = 有效效率 ThrP
figure-rqp = RQP
figure-click-rate = 每秒点击
figure-path = 移动距离
figure-stnb = STNB
figure-zini = ZiNi
at-most = 至多 { $count }
figure-fewest-clicks = 最少点击
figure-openings = 空数
figure-islands = 岛数
figure-style = 打法
with-flags = 标雷
no-flags = 盲扫
rate = { $value } 3BV/s
personal-best = 个人最佳
records = 战绩
records-reading = 正在读取战绩…
records-previous = 上一个模式
records-next = 下一个模式
records-ranked = 正式
records-practice = 练习
records-best = 最佳时间
records-wins = { $games } 局胜 { $wins } 局
records-streak = 连胜，最长 { $longest }
records-bests = 最佳
records-progress = 历次胜局用时及趋势
records-progress-medians = 进步：每 { $count } 场胜局用时的中位数
records-first = 最初 { $count } 局：{ $time }
records-latest = 最近 { $count } 局：{ $time }
records-histogram = 用时分布
records-games = 对局
records-3bv = { $value } 3BV
records-stnb = { $value } STNB
records-efficiency = 效率 { $value }
records-none-listed = 没有符合条件的对局。
records-only = 仅限
records-sort = 排序
records-today = 今天
records-by-3bv = 各 3BV 最佳
records-top-ten = 前十
records-best-today = 今日最佳
records-won-today = 今日胜场
records-mastery = 近 { $count } 局胜场；最高 { $best }
records-average = 近 { $count } 胜平均
records-watch = 观看：{ $game }
records-game = { $result }，{ $time }，{ $date }
records-newer-games = 较新
records-older-games = 较早
records-none = 还没有完成的对局。
records-elsewhere = 用上方的箭头可查看其他战绩表，导入的对局也在其中。
records-no-practice = 暂停、提示、撤销过的对局，以及局面已知的对局，都记在这里。
records-date = 日期
records-preset = 模式
records-result = 结果
records-practised = { $result }（练习）
records-damaged = 有 { $count } 条记录已损坏，已跳过。
records-incomplete = 此列表缺少部分对局。{ $cause }
records-unwritten = 有 { $count } 局尚未保存，若此时关闭游戏就会丢失。导出的文件会包含这些对局。
games-unwritten-count = { $count } 局未保存
games-unwritten = { $cause }。只要游戏未关闭，就会不断重试。
games-lost = 有 { $count } 局的最新进度未能保存。
store-failed = 保存功能自身出错，已重新启动。
records-newer = 有 { $count } 条战绩来自更新版本的 Surefoot，无法显示。
export = 导出
import = 导入…
import-folder = 导入录像…
import-progress = 录像 { $done } / { $count }
import-too-many-replays = 一个文件夹最多 { $limit } 个文件
import-no-replays = 此文件夹里没有录像。录像的扩展名为 { $known }。
import-unread = 无法读取的文件：{ $count } 个。
imported-history = 导入的录像
export-note = 一个文件即可把对局、纪录、设置和模组带到另一台电脑或浏览器。
storage-not-kept = 此浏览器可能会清除你的战绩，比如 Safari 一周不访问就会清除。请在“战绩”里导出。要长期保存，可从浏览器菜单安装游戏，再在那里导入。
imported = 已导入 { $count } 局。原本已有 { $known } 局。
import-refused = 未导入任何内容，因为这里的对局来自更新版本的 Surefoot
transferring = 正在复制对局…
imported-replays = { $games }为已有对局补上了 { $count } 个录像。
imported-saves = { $games }导入了 { $count } 局未完成的对局。
imported-mods = { $games }导入了 { $count } 个模组。
imported-settings = { $games }设置也已导入。
import-cut = 此导出文件不完整，只导入了前一部分。导入完整的文件即可补上其余内容。
import-cancelled = 导入已取消。再次导入即可补上其余内容。
import-damaged = 已跳过 { $count } 行损坏的内容。
import-saves-left = 有 { $count } 局未完成的对局正在进行或走法不同，已保留这里的版本。
import-newer = 已跳过 { $count } 行来自较新版本的内容。
import-beside = 已有另一个 { $file }，导入的文件保存为 { $beside }
import-file-left-out = 导出文件中的 { $file } 无法使用，已跳过。
import-too-many-files = 一个导出文件最多包含 { $limit } 个未完成的对局和模组
export-too-many-lines = 一个导出文件最多有 { $limit } 行
export-failed = 没有导出任何内容：{ $cause }
export-left-out = 未包含在导出文件中：{ $problem }
saved-as = 已保存为 { $file }
unfinished = 未完成的对局
continue = 继续上一局
discard = 放弃此局
discard-note = 放弃这一局？放弃后无法继续，战绩中将记为已放弃。
discard-counted-note = 放弃这一局？放弃后无法继续。战绩保留它第一次结束时的结果。
unfinished-played = 已用时 { $time }
unfinished-none = 没有未完成的对局。
save-damaged = 有一局未完成的对局已损坏，无法继续。剩余内容保存在 { $aside }
save-refused = 此对局无法继续保存：{ $cause }
replay-refused = 此对局已记录，但没有录像：{ $cause }
save-in-use = 这一局正在另一个窗口中进行，或已在那里结束。
daily = 每日挑战
daily-cleared-streak = 已完成 · 连续 { $count } 天
daily-new-rule = 每天一种规则
daily-for-all = 人人同一盘
daily-dated = { $name }，{ $date }
daily-streak = 每日挑战：连续 { $count } 天
daily-other-day = 不是在 { $date } 当天开始的，不计入连续天数
daily-share = 分享
daily-line =
    Surefoot 每日挑战 { $date }：第 { $tries } 次尝试扫完，用时 { $time }{ $help ->
        [yes] ，用了辅助
       *[no] {""}
    }。已连续 { $streak } 天。

## Replays and their review

replay = 录像
review = 复盘
reviewing = 正在复盘…
watch-replay = 录像与复盘
played-by = 玩家：{ $name }
race-impossible = 这一局无法竞速：{ $cause }
race-copy-link = 复制竞速链接
race-this = 与这一局竞速
race-ready = 你一点击，竞速就开始。
races = 竞速：{ $name }
race-ghost-stopped = { $name } 没有扫完，用 { $time } 解开了 { $count } 个 3BV 中的 { $solved } 个。
race-ghost-cleared = { $name } 用 { $time } 扫完了它。
race-start = 开始
race-again = 再赛一次
race-splits = 分段
race-only-finisher = 只有你扫完了
race-lead =
    { $state ->
        [ahead] 领先 { $time }
        [behind] 落后 { $time }
       *[level] 持平
    }
race-gap = 差距
race-you = 你
race-named = { $name }
race-ghost = 幽灵
best-line-player = 求解器
best-line-note = 求解器找到的最优解。它已知雷位，所以不评判每一步。
waste-kind =
    { $kind ->
        [Idle] 没有改变任何东西
        [Open] 本可由双击或开空省下的左键
        [Flag] 不划算的插旗
       *[Chord] 不划算的双击
    }
waste-so-far = 至此浪费的点击：{ $count }。所在格子已圈出，次数越多颜色越深。
waste-best-line = 播放最优解
waste-hide = 隐藏标记
waste-show = 在雷区上标出
waste-unjudged = 扫完本局的最少点击：{ $fewest }。因为有撤销、雷会移动或雷区太大，不评判浪费。
waste-summary = 已知雷位时，扫完本局最少需要 { $fewest } 次点击。相比之下浪费了 { $count } 次。
replay-play = 播放
replay-back = 上一步
replay-on = 下一步
replay-next-game = 第 { $number } 局，共 { $count } 局：转到下一局
replay-speed = 速度：{ $speed }×
take-over = 接手
timeline = 时间轴
save-replay = 保存录像
save-evf = 存为 EVF
save-mbf = 局面存为 MBF
grade-proven = 有据可依
grade-unjudged = 未作判断
grade-forced = 死猜
grade-needless = 不必要的猜
grade-blunder = 失误
move-proven = 可由{ $pattern }推出。用时 { $time }。
move-guess = { $grade }，是雷的概率为 { $percent }%。用时 { $time }。
move-plain = { $grade }。用时 { $time }。
pattern-single = 单个数字
pattern-pairs = 两个数字
pattern-chains = 一串数字
pattern-counting = 数雷
pattern-named = { $pattern } 定式
luck-none = 这一局与运气无关。
luck-unknown = 已评判的各步都与运气无关。
luck-good = 运气：猜了 { $count } 次，全部猜中，这种情况的概率为 { $percent }%。
luck-bad = 运气：猜了 { $count } 次，有 { $hits } 次踩雷。全部猜中的概率为 { $percent }%。
costliest = 最费时间的是{ $pattern }：{ $count } 步共 { $time }。

## Proofs

hint-next = 下一步
hint-safe-start = 第一下总是安全的，随便翻开一格。
hint-marked-start = 从标出的格子开始。其他格子可能是雷。
far-board = 翻开任意一格即可开始，画面会放大到那里。
hint-risky-start = 现在一无所知，第一下只能猜。这一格最有可能开出一片空。
hint-goal = 终点就在眼前。
hint-exists = 有一格是安全的。你能找到吗？
hint-where =
    从{ $count ->
        [0] 标出的格子
        [1] 这个数字
       *[other] 这两个数字
    }看起。
hint-where-pattern = 从 A 和 B 看起，这里有一个 { $pattern } 定式。
hint-where-reduced-pattern = 从 A 和 B 看起：减去周围的旗，这里是一个 { $pattern } 定式。
hint-where-suppose = 在圈出的数字旁挑一格，先假设一下，看看会推出什么。
hint-where-count = 看看剩余雷数，再想想这些雷只能在哪里。
hint-where-flag-and-count = 这一步要数雷。先给有把握的雷插上旗，会省事得多。
hint-where-law = 从这条法则入手：{ $law }。
hint-where-total = 从圈出的雷数入手。
hint-where-many = 这一步很难：要把圈出的数字全部放在一起考虑。
hint-unlawful-flags = 圈出的旗中必有插错的，因为违反了法则：{ $law }。
hint-guess-estimated = 猜这一格大概最好，估计它是雷的概率为 { $percent }%。
odds-are-estimates = 这些概率只是估计。
hint-no-proof = 打勾的格子是安全的，但推理太长，无法展示。
hint-wrong-flag = 这面旗插错了：这一格是安全的。
hint-too-many-flags = 这个数字周围的旗比雷多，其中必有插错的。
hint-none = 没有哪一格必定安全：无论挑哪一格，它是雷都说得通。
hint-layout-safe = 比如，照虚线格这样布雷，这一带的数字都对得上，圈出的格子是安全的。
hint-layout-mine = 可是这样布雷同样对得上，而圈出的格子成了雷。
hint-coin-toss = 圈出的格子是二选一：有两种布法都对得上，任何数字都分不出来，再等也没有用。
hint-gave-up = 局面太复杂，无法精确计算，也没有找到安全的格子。
hint-guess = 猜这一格最好，它是雷的概率为 { $percent }%。
hint-guess-rescued = 不过按本局的规则，不得已的猜一定猜中，翻开这一格就好。
hint-winning-chances = 猜完之后若步步走对，赢下整局的概率是：{ $list }。
hint-winning-chance = { $letter } 处 { $percent }%
verdict-provable = 本可判出的雷
verdict-provable-page = 在你最后一步之前，盘面就已表明圈出的格子是雷。
verdict-needless = 不必要的猜
verdict-needless-page = 圈出的格子是雷的概率为 { $percent }%，而打勾的格子必定安全。
verdict-forced = 死猜，{ $percent }% 是雷
verdict-forced-page = 当时没有安全的格子。圈出的格子是雷的概率为 { $percent }%，最安全的为 { $least }%。
verdict-forced-safest-page = 当时没有安全的格子，也没有哪一格比圈出的更稳妥，它是雷的概率为 { $percent }%。
verdict-coin-toss = 二选一
verdict-coin-toss-page = 圈出的格子属于任何数字都无法分辨的二选一，再等也没有用。
verdict-unknown = 猜错了
verdict-wrong-flag = 旗插错了
verdict-wrong-flag-page = 圈出的旗插在了安全的格子上，双击信了它，于是翻开了雷。
verdict-unproven-flag-page = 那面旗并没有依据：那里是雷的概率为 { $percent }%。
count-mines = { $count } 颗雷
count-cells =
    { $count ->
        [1] 一格
        [2] 两格
        [3] 三格
        [4] 四格
        [5] 五格
        [6] 六格
        [7] 七格
        [8] 八格
       *[other] { $count } 格
    }
bound-exactly = 正好 { $count } 颗雷
bound-at-least = 至少 { $count } 颗雷
bound-at-most = 最多 { $count } 颗雷
step-needs = 需要 { $mines }
step-still-needs = 还缺 { $mines }
step-doubted-flags = 变淡的旗还没有依据，先当作没插。
step-all-mines =
    { $a } { $need }，而它周围只剩{ $cells }，所以{ $count ->
        [1] 这一格就是雷
       *[other] 这些都是雷
    }。
step-all-safe = { $a } 的雷已经找齐，所以它周围剩下的格子是安全的。
step-no-mines = { $a } 周围没有雷，所以它周围的格子是安全的。
step-too-many = { $a } 周围多出了 { $mines }，这不可能。
step-too-few =
    { $a } { $need }，周围却{ $count ->
        [0] 已经没有格子可放
       *[other] 只剩{ $cells }
    }，这不可能。
step-whole = { $a } { $need }，只能在涂色的这{ $cells }里。
step-wholes = { $a } { $need }，{ $b } { $other }，都只能在各自的色块里。
step-number-needs = { $a } { $need }
step-group-holds = { $a } 的色块里有{ $bound }
step-part-at-most = { $start }，所以与 { $b } 共有的{ $cells }里有{ $bound }。
step-part-at-least = { $start }，{ $b } 碰不到的格子只放得下 { $outside } 颗，所以与 { $b } 共有的{ $cells }里有{ $bound }。
step-shares-all = { $a } { $need }，只能在它与 { $b } 共有的{ $cells }里
step-shares-at-most = 由 { $a } 可知，它与 { $b } 共有的{ $cells }里最多 { $mines }
step-group-gives = { $a } 的色块给了 { $to } { $bound }
step-groups-give = { $a } 和 { $b } 的色块一共给了 { $to } { $bound }
step-rest-safe = { $given }，{ $b } 的雷这就够了，所以 { $b } 其余的格子是安全的。
step-rest-mines =
    { $given }，而 { $b } { $need }，所以 { $b } 另外的{ $cells }{ $count ->
        [1] 就是雷
       *[other] 都是雷
    }。
step-rest-group = { $given }，而 { $b } { $need }，所以 { $b } 另外的{ $cells }里有{ $bound }。
step-rest-too-many = { $given }，可是 { $b } 只容得下 { $mines }，这不可能。
step-rest-too-few =
    { $given }，可是 { $b } { $need }，此外{ $count ->
        [0] 再没有别的格子
       *[other] 只有{ $cells }
    }，这不可能。
step-mines-left =
    { $count ->
        [0] 已经没有雷了
       *[other] 还剩 { $count } 颗雷
    }
step-counter = 看剩余雷数：{ $left }。
step-counter-less-marks = 从剩余雷数里减去这里标出的雷，{ $left }。
step-counter-plus-flags = 把变淡的旗加回剩余雷数，{ $left }。
step-counter-both = 把变淡的旗加回剩余雷数，再减去这里标出的雷，{ $left }。
step-count-none-left = 既然没有雷了，剩下的格子就都是安全的。
step-count-safe = 剩下的 { $left } 颗雷全在色块里，所以其余的格子都是安全的。
step-count-all-mines = 格子也只剩{ $cells }，所以全都是雷。
step-count-mines = 剩下的 { $left } 颗雷里，色块里有{ $bound }，所以其余的{ $cells }全是雷。
step-count-overdrawn = 这样用掉的雷比剩余雷数还多，这不可能。
step-count-too-many = 色块里有{ $bound }，可是只剩 { $count } 颗，这不可能。
step-count-too-few = 剩下的格子加起来只放得下 { $room } 颗，可是{ $left }，这不可能。
step-count-no-room = 可是已经没有格子可放了，这不可能。
step-suppose =
    假设圈出的格子{ $kind ->
        [safe] 是安全的
       *[mine] 是雷
    }，用虚线格记下由此推出的结果。
step-cited-safe = 无论怎样满足 { $sources }，打勾的格子都是安全的。
step-cited-mines = 无论怎样满足 { $sources }，标出的格子都是雷。
step-cited-broken = 已经无法满足 { $sources }，这不可能。
step-law-safe = 打勾的格子是安全的：那里若有雷，就会{ $breach }。
step-law-mines = 标出的格子是雷：那里若安全，就会{ $breach }。
step-total-safe = { $total }已经找齐，所以打勾的格子是安全的。
step-total-zero = { $total }是 0，所以其中的格子都是安全的。
step-total-mines = 只有标出的格子都是雷，才能凑够{ $total }。
step-label-safe = 打勾的格子是安全的：那里若有雷，{ $a } { $mismatch }。
step-label-mines = 标出的格子是雷：那里若安全，{ $a } { $mismatch }。
step-label-broken = { $a } { $mismatch }，这不可能。
value-mismatch = 就会是 { $found }，而不是 { $wanted }
meaning-mismatch = 就会是 { $found }，而它的“{ $label }”代表 { $wanted }
label-mismatch = 就不可能显示“{ $label }”
value-at-least = { $value } 或更大
value-at-most = { $value } 或更小
step-law-broken = 圈出的格子会{ $breach }，这不可能。
cited-number = { $letter }
cited-label = { $letter }（它代表 { $values }）
cited-numbers = 这 { $count } 个数字
cited-totals = 这 { $count } 处雷数
cited-law = 法则“{ $law }”
cited-laws = { $count } 条法则
cited-counter = 剩余雷数
total-name =
    { $place ->
        [line] 这串格子的总数
        [row] 这一行的雷数
        [column] 这一列的雷数
       *[region] 彩色区域的雷数
    }
step-then = 那么，{ $sentence }
step-refuted =
    所以假设不成立，那一格{ $kind ->
        [safe] 是雷
       *[mine] 是安全的
    }。
step-first-case =
    圈出的这一格要分两种情况：先设它{ $kind ->
        [safe] 是安全的
       *[mine] 是雷
    }。
step-other-case =
    这种情况不成立，擦掉重来，换另一种：这一格{ $kind ->
        [safe] 是雷
       *[mine] 是安全的
    }。
proof-all-safe =
    { $number ->
        [0] 0 的周围没有雷
       *[other] 这个 { $number } 的雷已经找齐
    }，所以它周围其余的格子都安全。
proof-all-mines = 这个 { $number } 周围没翻开的格子刚好够数，所以标出的都是雷。
proof-pair-filled = 其中一个数字必有 { $need } 颗雷在两者共有的格子里，而这正是另一个数字所缺的全部，所以打勾的格子安全。
proof-pair-short = 两者共有的格子里最多只有 { $first } 所缺的 { $need } 颗雷，所以 { $second } 周围其余的格子都是雷。
proof-pair-both = 两者共有的格子里最多只有 { $need } 颗雷，所以 { $second } 独有的格子是雷，{ $first } 独有的格子安全。
proof-cited = 无论怎样满足{ $sources }，结论都一样：{ $so }。
proof-chain = 无论怎样同时满足这 { $count } 个数字，结论都一样：{ $so }。
proof-total = 总共 { $total } 颗雷，无论怎样满足圈出的数字，结论都一样：{ $so }。
proof-total-alone = 由总雷数可知：{ $so }。
proof-so-safe = 打勾的格子安全
proof-so-mines = 标出的格子是雷
proof-so-both = 打勾的格子安全，标出的格子是雷
proof-named = { $pattern } 定式。{ $sentence }
odds-estimated = 局面太复杂，无法精确计算，这些概率只是估计。
odds-usual = 未标数字的未翻开格子，每格有 { $percent }% 的概率是雷。

## The rules of a variant, in words

rules = 规则
rules-more = 全部规则
step-barred = 不能走到旗子或地雷上。
step-too-far = 那里一步走不到。请沿着圈出的格子走。
rules-sum =
    数字表示{ $reach ->
        [listed] 指向它时亮起的格子
        [adjacent] 与它边或角相邻的格子
        [orthogonal] 与它共边的格子
        [knight] 离它一个马步的格子
        [across] 它左右两格
       *[offsets] 图中所示的格子
    }里有几颗雷。
rules-runs = 数字表示它周围一圈的雷连成了几段。
rules-longest-run = 数字表示它周围一圈里最长的一段雷有多长。
rules-run-lengths = 格子里的数字是它周围一圈里各段雷的长度，短的在前。
rules-sight = 数字表示它沿直线能看到几个安全格，含它自己。雷会挡住视线。
rules-weight = 染色格上的雷算作 { $weight }。
rules-weights = 染色格上的雷按格子里的小数字来算。
rules-packed = 显示什么，还要看其中有几颗在染色格上。
rules-layers = 上下两层的格子也算在内。
rules-walk =
    走到星星处。每一步可以走到{ $reach ->
        [adjacent] 边或角相接的格子
        [orthogonal] 边相接的格子
        [knight] 马步可达的格子
        [across] 左边或右边的格子
       *[offsets] 圈出的格子
    }。
rules-absolute = 负号不显示。
rules-modulo = 只显示除以 { $divisor } 的余数。
rules-off-by = 但每个数字都在说谎：不是多 { $by }，就是少 { $by }。
rules-table = 数字显示为标签：{ $table }。
rules-table-entry = “{ $label }”代表 { $values }
rules-wrap-horizontal = 左右两边相接。
rules-wrap-vertical = 上下两边相接。
rules-wrap-all = 相对的两边彼此相接。
rules-silent = 带圆点的安全格不显示数字。
rules-totals-rows = 每行前面的数是这一行的雷数。
rules-totals-columns = 每列上方的数是这一列的雷数。
rules-totals-both = 边上的数是各行和各列的雷数。
rules-totals-tiles = 最上一排的小数字，是这个格子和它下方各个重复位置的雷数。
rules-totals-regions = 彩色区域里的小数字是这个区域的雷数。指向它就能看到区域里的所有格子。
count-in-words = { $count }
law-exactly = { $count }
law-no-line =
    { $way ->
        [row] 横向
        [column] 纵向
        [straight] 横向或纵向
        [diagonal] 斜向
       *[any] 任何直线上
    }不会有 { $count } { $kind ->
        [safe] 个安全格
       *[mine] 颗雷
    }连在一起
law-no-block =
    每个 { $size } 的方块里都有{ $kind ->
        [safe] 雷
       *[mine] 安全格
    }
law-no-pattern = 图中的图案不会出现
law-no-pattern-turned = 图中的图案不会出现，旋转或翻转后也不会
law-each-mine =
    { $cells ->
        [some] 条纹格上的每颗雷
       *[all] 每颗雷
    }{ $reach ->
        [adjacent] 的周围一圈
        [orthogonal] 的共边格里
        [knight] 的马步格里
        [across] 的左右两格里
       *[offsets] 在图中所示的格子里
    }有 { $mines } 颗雷
law-line-has =
    每{ $line ->
        [column] 列
       *[row] 行
    }有 { $mines } 颗雷
law-line-runs =
    每{ $line ->
        [column] 列
       *[row] 行
    }的雷连成 { $runs } 段
law-line-both = { $first }，连成 { $runs } 段
law-members =
    { $kind ->
        [safe] 安全格
       *[mine] 雷
    }
law-joined =
    { $reach ->
        [adjacent] 按边或角相连
        [orthogonal] 按共边相连
        [knight] 按马步相连
        [across] 按左右相连
       *[offsets] 按图中的方式相连
    }
law-groups = { $members }{ $joined }，分成若干片
law-groups-one = { $members }{ $joined }，连成一整片
law-groups-counted = { $members }{ $joined }，共 { $count } 片
law-groups-size = { $law }，每片 { $cells } 格
law-groups-edge = { $law }，每片都碰到边缘
breach-line =
    让 { $count } { $kind ->
        [safe] 个安全格
       *[mine] 颗雷
    }{ $way ->
        [row] 横向连在一起
        [column] 纵向连在一起
        [diagonal] 斜向连在一起
       *[any] 连成一线
    }
breach-block =
    让一个 { $size } 的方块里没有{ $kind ->
        [safe] 雷
       *[mine] 安全格
    }
breach-pattern = 凑成禁止的图案
breach-too-large = 让一片{ $members }太大
breach-wrong-size = 把一片{ $members }封死，而大小不是 { $sizes }
breach-cut-off = 把一些{ $members }与边缘隔开
breach-split = 把{ $members }隔成两片
breach-wrong-count = 让{ $members }的片数不对
breach-law = 违反法则“{ $law }”
sketch-rows = 图案各排为：{ $rows }。
sketch-mark =
    { $kind ->
        [any] 任意
        [safe] 安全
       *[mine] 雷
    }
sketch-steps = 这些格子位于：{ $steps }。
sketch-step =
    { $across ->
        [none] 左右不动
        [back] 向左 { $columns }
       *[on] 向右 { $columns }
    }、{ $down ->
        [none] 上下不动
        [back] 向上 { $rows }
       *[on] 向下 { $rows }
    }
pencil = 铅笔
pencil-on = 用铅笔试一试：翻开只会打勾，插旗只会画上一颗雷。
pencil-done = 完成
pencil-off = 收起铅笔
pencil-erase = 擦掉

## Lessons

lessons = 教程
lessons-offer = 还不会扫雷？十分钟就能入门。
lessons-decline = 不用了
lesson-next = 继续
leave = 离开
lesson-again = 重新开始
lesson-play = 去玩“入门”
lesson-number = 第 { $number } 课，共 { $count } 课
lesson-no-letter = { $x },{ $y } 处的数字有涂色的格子，所以必须列在 `letters` 里
how-tap = 轻点它
how-hold = 长按它
how-click = 用{ $button }点它，或用方向键和 { $key } 键
how-chord = 用中键或左右键一起点它，或用方向键和 { $key } 键
lesson-clear = 现在翻开其余的格子。每一步都推得出来。
lesson-numbers = 数字
lesson-numbers-1 = 这些格子里藏着一颗雷，把其余的全部翻开就赢了。请翻开圈出的格子：{ $open }。
lesson-numbers-2 = 数字表示它周围八格里有几颗雷。标着 A 的数字周围只有一格没翻开，那一格就是雷。
lesson-numbers-3 = B 挨着同一颗雷，不会再有别的雷，所以它周围的另一格是安全的。翻开它。
lesson-numbers-end = 扫雷就是这么回事：由一个数字找出雷，再由下一个数字找出安全的格子。
lesson-flags = 插旗
lesson-flags-1 = 旗用来标记找到的雷。A 周围只有一格没翻开，请给那一格插旗：{ $flag }。
lesson-flags-2 = B 还缺 1 颗雷，而它周围只剩一格。给那一格也插上旗。
lesson-flags-3 = C 的旗已经插齐，它周围剩下的那一格就是安全的。翻开它。
lesson-flags-end = 旗只是记号，翻开所有安全的格子才算赢。上方的计数是雷数减去旗数。
lesson-chords = 双击
lesson-chords-1 = 数字周围的旗插齐后，一下就能翻开它周围其余的格子，这叫“双击”。在 A 上试试：{ $chord }。
lesson-chords-2 = B 周围只有一格没翻开。给那一格插旗。
lesson-chords-3 = 现在 C 的旗插齐了。对 C 双击。
lesson-chords-end = 高手都靠双击提速。双击完全相信你的旗，旗插错了就会踩雷。
lesson-one-one = 1-1 定式
lesson-one-one-1 = 这里单看哪个数字都判不出来。不过边上的 A 需要 1 颗雷，只能在涂色的两格里。
lesson-one-one-2 = B 也挨着涂色的两格，有这颗雷就够了，所以 B 的第三格是安全的。翻开它。
lesson-one-one-3 = 从另一边看也一样：有了 C 的雷，D 就够了。翻开 D 的第三格。
lesson-one-one-end = 从边上起连着两个 1，第三格就安全。
lesson-one-two = 1-2 定式
lesson-one-two-1 = A 与 B 共有的两格里最多 1 颗雷，而 B 需要 2 颗，所以 B 的另一格是雷。给它插旗。
lesson-one-two-2 = B 还缺 1 颗雷，只能在涂色的两格里，A 的雷这就够了。翻开 A 的另一格。
lesson-one-two-end = 1 和 2 相邻：2 外侧的格子是雷，1 外侧的格子安全。
lesson-one-two-one = 1-2-1 定式
lesson-one-two-one-1 = 这就是从两边各看一次 1-2。由 A 可知涂色的两格里最多 1 颗雷，而 B 需要 2 颗。给 B 的另一格插旗。
lesson-one-two-one-2 = 现在 C 的旗插齐了，正对着 B 的格子就是安全的，B 的第二颗雷只剩一格可放。给那一格插旗。
lesson-one-two-one-end = 1-2-1：雷正对着 1，正对着 2 的格子安全。
lesson-one-two-two-one = 1-2-2-1 定式
lesson-one-two-two-one-1 = 还是从一头看 1-2。由 A 可知涂色的两格里最多 1 颗雷，而 B 需要 2 颗。给 B 的另一格插旗。
lesson-one-two-two-one-2 = 有了这面旗，D 的雷就齐了，它其余的格子都安全；C 的第二颗雷只剩一格可放。给那一格插旗。
lesson-one-two-two-one-end = 1-2-2-1：雷正对着 2，正对着 1 的格子安全。
lesson-reducing = 减去已知的雷
lesson-reducing-1 =
    { $numbers ->
        [reduced] A、B、C 都挨着那面旗，按你的设置，三个数字都已经减去了它。
       *[plain] 2-3-2 不是你学过的定式。但 A、B、C 都挨着那面旗，所以各减去 1。
    }
lesson-reducing-2 = 它们还缺的雷数是 1-2-1，所以雷正对着 A 和 C。给两格都插旗。
lesson-reducing-end = 先从数字里减去已知的雷，多数难局就变回了定式。
lesson-counting = 数雷
lesson-counting-1 = 光靠数字判不出这个角。不过看看上方的剩余雷数：只剩 1 颗雷了。
lesson-counting-2 = A 需要这颗雷，它只能在涂色的两格里，所以另外两格都安全。翻开其中圈出的那一格。
lesson-counting-end = 到了残局，剩余雷数也是一条线索。
lesson-guessing = 怎样猜雷
lesson-guessing-1 = 有时没有哪一格是确定的。A 周围三格里有 2 颗雷，猜哪一格都不划算。
lesson-guessing-2 = 剩下的一颗雷可能在其余八格里。格子上写的是有雷的百分比。翻开最安全的一格。
lesson-guessing-end = 不得已才猜，猜就选风险最小的。角上往往最容易开空。
lesson-chains = 接力推理
lesson-chains-1 = 猜之前，先试试把结论往下传。这里任何两个数字都判不出来，不过 A 需要 1 颗雷，只能在涂色的两格里。
lesson-chains-2 = B 需要 2 颗雷，A 的色块给了它 1 颗，所以 B 另外的两格里正好有 1 颗。
lesson-chains-3 = C 挨着 B 的整个色块，有那颗雷就够了，所以 C 的另一格是安全的。翻开它。
lesson-chains-end = 一个数字对几格下的结论，本身就像一个新的数字。一路传下去，直到有一格能确定。
lesson-supposing = 假设法
lesson-supposing-1 = 定式用不上时，还可以先假设，再往下推。假设圈出的格子是雷，这里用虚线格表示。
lesson-supposing-2 = 那么 A 的雷就齐了，它另外的两格是安全的。
lesson-supposing-3 = 那么 B 的两颗雷只能在它最后的两格里。可这样 C 就多了一颗雷，这不可能。
lesson-supposing-4 = 所以假设不成立，圈出的格子是安全的。翻开它。
lesson-supposing-end = 假设若与某个数字矛盾，它的反面就成立；若不矛盾，则什么也证明不了。
lesson-coin-tosses = 二选一
lesson-coin-tosses-1 = 只剩一颗雷，在涂色的两格之一。A 和 B 都同时挨着这两格，谁也分不出是哪一格。
lesson-coin-tosses-2 = 只有圈出的两面旗的位置能分辨这两格，而那两处都是雷，所以永远不会有数字来分辨。
lesson-coin-tosses-3 = 这就是二选一。一看到就猜，再等也没有用。随便翻开一格。
lesson-coin-tosses-end = 教程里总能猜中，真正的对局里只有一半的机会。“入门”等无猜模式则从不需要猜。
drills = 专项练习：同一定式，局面不断
drill = 练习：{ $pattern }
drill-task =
    { $numbers ->
        [reduced] 找出 { $pattern } 定式，再翻开一个由它判为安全的格子。
       *[plain] 减去周围的旗，找出 { $pattern } 定式，再翻开一个由它判为安全的格子。
    }
drill-solved = 答对了。已完成 { $count } 题。
drill-count = 已做 { $count } 题
wrong-mine = 已撤回：那一格是雷。点“下一步”看原因。
wrong-needless = 已撤回：那一格是雷的概率为 { $percent }%，而另有一格必定安全。点“下一步”看是哪一格。
wrong-riskier = 已撤回：那一格是雷的概率为 { $percent }%，而别的格子只有 { $least }%。
wrong-not-yet = 已撤回：现在还看不出这一格是否安全。请先跟着教程走。
wrong-not-a-chord = 那一格确实安全，不过请试试双击：直接点圈出的数字。
wrong-not-a-flag = 那一格确实安全，不过这一步要先插旗。
wrong-other-cell = 那一格确实安全，不过这一步说的是另一格。
wrong-other-mine = 那一格确实是雷，不过这一步要做的不是它。
wrong-too-soon = 这一步没有错，不过教程还有内容要先讲。
wrong-unflag = 已撤回：那面旗是对的，后面还要用到它。
wrong-flag-safe = 已撤回：那一格是安全的，不该插旗。点“下一步”看原因。
wrong-flag-unsure = 已撤回：那一格是雷的概率只有 { $percent }%。确定是雷再插旗。

## Spoken by a screen reader

speech-welcome = 方向键移动，{ $open } 翻开，{ $flag } 插旗，{ $around } 朗读周围的格子，{ $help } 列出所有按键。
speech-new-game = { $name }。{ $size }。
speech-start = 从{ $place }开始。
speech-board = 已回到雷区。
speech-place = 横 { $column } 竖 { $row }
speech-layer = { $place }，第 { $layer } 层
speech-cell = { $face }，{ $place }
speech-sentence = { $text }。
speech-separator = ；
speech-covered = 未翻开
speech-odds = 未翻开，{ $percent }%
speech-goal = 终点
speech-flag = 旗
speech-question = 问号
speech-number =
    { $count ->
        [0] 空
       *[other] { $count }
    }
speech-label = { $label }
speech-silent = 没有数字
speech-weight = 权重 { $weight }
speech-striped = 条纹格
speech-pencil-mine = 铅笔标为雷
speech-pencil-safe = 铅笔标为安全
speech-odds-estimated = 未翻开，约 { $percent }%
speech-row = 第 { $row } 行
speech-column = 第 { $column } 列
speech-region = 区域 { $region }
speech-total = { $name }：共 { $count } 颗雷，{ $flags } 面旗，{ $covered } 格未翻开。
speech-breach = 这违反了法则：{ $law }。
speech-given =
    { $count ->
        [0] 还没有翻开的格子。
       *[other] 预先翻开的格子：{ $cells }。
    }
speech-visited = 已走过
speech-exploded = 已引爆的雷
speech-mine = 雷
speech-wrong-flag = 插错的旗
speech-surroundings = 周围有 { $flags } 面旗，{ $covered } 格未翻开。
speech-neighbour = { $direction }：{ $face }
speech-up-left = 左上
speech-up = 上
speech-up-right = 右上
speech-left = 左
speech-right = 右
speech-down-left = 左下
speech-down = 下
speech-down-right = 右下
speech-edge = 到边了。
speech-no-cursor = 请先把光标移到雷区上。
speech-nothing = 没有变化。
speech-marked = { $face }。还剩 { $left } 颗雷。
speech-opened = 翻开了 { $count } 格。
speech-hit = 踩雷了！
speech-undone = 已撤销上一步。
speech-lives = 还有 { $count } 条命。
speech-status = 还剩 { $mines } 颗雷，{ $safe } 个安全的格子。已用 { $seconds } 秒。
speech-time-left = 还剩 { $seconds } 秒。
speech-walk = 你在{ $from }，终点在{ $to }。
speech-focus = 请看：{ $cells }。
speech-lettered = { $letter } 是 { $cell }
speech-group = { $letter } 的色块里有{ $bound }：{ $cells }。
speech-safe = 安全：{ $cells }。
speech-mines = 雷：{ $cells }。
speech-pencilled-mines = 暂记为雷：{ $cells }。
speech-pencilled-safe = 暂记为安全：{ $cells }。
speech-more = 另有 { $count } 格
speech-on = 开
speech-off = 关
speech-chosen = 已选中
speech-done = 已完成
speech-action-on = { $action }：{ $name }
speech-step = { $step }{ $label }，当前为 { $value }
speech-field = { $label }，输入框：{ $text }

## Notices

problems = 问题
problems-count = { $count } 个问题
problems-note = 游戏仍在使用上一个正确的版本。改好文件并保存，这条消息就会消失。
problems-none = 问题都已解决。
store-set-aside = 无法读取 { $file }，已重新建立。旧文件保存为 { $aside }
store-unreadable = 无法读取 { $file }。它将保持原样，改动不会被保存。
store-newer = { $file } 来自更新版本的 Surefoot。它将保持原样，改动不会被保存。
store-read-failed = 无法读取 { $file }：{ $reason }
store-unwritable = 无法保存 { $file }：{ $reason }
storage-refused = 浏览器存储被禁用或已满，这些内容只能保留到关闭本页为止
link-unusable = 这个链接无法开局，已改为普通对局。{ $problem }
link-impossible = 链接装不下这局游戏，所以没有复制。结束后可以改发录像。
file-not-shown = 一次只能显示一局，所以没有开始这一局
file-unusable = { $source }：{ $cause }
copy-failed = 无法使用剪贴板。内容是：{ $link }
ruling-undecided = 局面太复杂，无法判定，雷的位置保持不变。
solver-failed = 求解器自身出错，没有给出结果。对局可以继续。
assets-failed = Surefoot 无法加载这些文件：
assets-failed-remedy = 请恢复它们，或删除它们让游戏使用内置的副本，然后重新启动。

## Mistakes in files and options. Each follows a file's name and a colon.

did-you-mean = 是不是想写 `{ $name }`？
choose-from = 可选：{ $names }。
file-missing = 找不到此文件
file-unreadable = 无法读取文件：{ $reason }
file-not-plain = 这不是可读取的普通文件
file-unwritable = 无法写入文件：{ $reason }
file-cut-short = 文件不完整
file-runs-on = 最后一颗雷之后还有多余的内容
file-damaged = 内容已损坏，或不是由 Surefoot 写入的
file-newer = 它来自更新版本的 Surefoot
at-byte = 第 { $offset } 字节处：{ $cause }
mine-off-board = 有一颗雷在雷区之外
mine-repeated = 有一颗雷重复出现
replay-unknown-kind = 录像的扩展名应为以下之一：{ $known }
replay-not-this-kind = 这不是 { $format } 录像
replay-version = 不支持 { $format } 的第 { $version } 版
replay-other-rules = 这一局用的不是标准扫雷规则
replay-unknown-event = 没有代码为 { $code } 的事件
replay-bad-mouse-line = 此处应为时间和位置，例如 `1.250 lc (40 20)`
replay-cell-size = 格子的大小为 0
replay-no-events = 录像里没有鼠标事件
replay-too-long = 录像的事件数超过了上限 { $limit }
replay-too-much-work = 此对局的步数或重新布雷的数量超过了该局面录像的上限
replay-head-too-large = 对局的名称和规则超过了 { $limit } MiB 的上限
replay-unpacks-too-large = 对局解压后超过了 { $limit } MiB 的上限
replay-in-set = 第 { $number } 局：{ $cause }
replay-set-too-large = 一个合集最多有 { $games } 局，总共不超过 { $cells } 格和 { $events } 个事件
replay-lost = 这一局的录像已损坏或丢失。
format-cannot-hold-board = { $format } 只能保存每边不超过 255 的普通方格。录像请用 .sfr，局面请用 .txt。
format-cannot-hold-game = EVF 只能保存踩雷即结束、普通数字可见、没有铅笔记号且没有撤销的对局。请用 .sfr。
convert-no-game = 局面里没有操作，无法转成录像
convert-set = 此合集有 { $count } 局，而转换后的文件只能有一局
convert-unknown-kind = 录像的扩展名应为 .sfr 或 .evf，局面的应为 .mbf 或 .txt
file-too-large = 文件超过了 { $limit } MiB 的上限
line-too-long = 此行超过了 { $limit } 字节的上限
kind-export = 这是导出文件。请从游戏菜单里打开它，或使用 `surefoot records --import`。
kind-replay = 这是录像。请在游戏中打开，或使用 `surefoot replay`。
kind-preset = 这是模式文件。请在游戏中打开，或交给 `--preset`。
kind-theme = 这是主题。请把它放进 `themes` 文件夹，或拖入游戏的网页。
kind-board = 这是局面。请在游戏中打开，或交给 `--board`。
kind-position = 这是局面，没有说明雷在哪里。游戏和 `surefoot solve` 可以分析它。
kind-foreign = 这是 { $format } 文件，其中没有局面、录像或模组
board-link-size = 局面链接中的 `b` 应为 1、2、3，或位数相同的宽和高
board-link-mines = 此局面链接中的 `m` 应有 { $count } 位，由 0 到 9 和 a 到 v 组成。链接是否不完整？
file-not-unicode = 这不是 Unicode 文本。请把文件存为 UTF-8。
ron-empty = 文件是空的。它应包含写在圆括号里的字段，例如 (name: "Mine", …)。
ron-unknown-field = 没有 `{ $name }` 这个字段。{ $advice }
ron-unknown-value = 此处不能用 `{ $name }`。{ $advice }
ron-missing-field = 缺少字段 `{ $name }`
ron-repeated-field = 字段 `{ $name }` 写了两次
ron-expected-decimal = 此处应为一个数，例如 0.25
ron-expected-table = 此处应为写在花括号里的表，每个值后面跟一个冒号
ron-expected-number = 此处应为用半角数字写的整数
ron-not-whole = 这里需要整数，不能是小数或百分比
ron-comma-in-number = 数字中不能有逗号，小数点请用 `.`
ron-hash-comment = 注释以 `//` 开头，而不是 `#`
ron-semicolon = 字段之间用逗号分隔，而不是分号
ron-terminal-code = 这里有终端的颜色代码。请重新复制不带颜色的文本。
ron-curly-bracket = RON 的字段写在圆括号里，而不是花括号
ron-wide-mark = `{ $found }` 是全角符号。请切换到英文输入后重新输入。
ron-number-out-of-range = 此处应为整数，不能小于 0，也不能这么大
ron-expected-text = 此处应为用半角双引号括起的文字，例如 "this"
ron-unclosed-text = 有一个双引号没有闭合
ron-expected-boolean = 此处应为 `true` 或 `false`
ron-expected-comma = 这之前少了一个半角逗号
ron-expected-colon = 字段名和值之间应有半角冒号
ron-expected-name = 此处应为不带引号的名称
ron-field-without-name = 这个列表前面需要字段名和冒号
ron-expected-list = 此处应为写在方括号里的列表
ron-expected-bracket = 此处应为半角左圆括号
ron-unclosed = 有一个括号没有闭合
ron-trailing = 最后的右括号之后只能写注释
ron-too-deep = 括号的层数超过了上限 { $limit }
ron-other = { $reason }
name-empty = 名称是空的
puzzles = 谜题
puzzles-campaign = 闯关
puzzles-own = 你的谜题包
puzzles-single = 你的谜题
puzzles-go-on = 开始：{ $name }
puzzles-legend = 对勾表示已解开，星星表示没有失误、也没用提示。
puzzles-progress = { $name }：共 { $count } 题，已解 { $solved } 题，{ $stars } 题得星
pack-gone = 这个谜题包的文件已经不在了。
puzzle-author = 作者：{ $name }。
puzzle-needs = 需要{ $needs }，不用猜。
puzzle-allows-guesses = 没有找到只靠推理的解法，所以允许猜。
reasoning-needs =
    { $grade ->
        [single] 每次看一条线索
        [pairs] 同时看两条线索
        [chains] 同时看三条或更多线索
       *[counting] 用到雷的总数
    }
puzzle-solvable = 推理可以解开，需要{ $needs }。难度：{ $difficulty }。
puzzle-nothing-to-do = 所有安全格一开始就已翻开，没有可解的了。
puzzle-sticks = 推理卡住了，还有 { $count } 格无法确定。
puzzle-too-tangled = 局面太复杂，求解器放弃了。
puzzle-solved = 已解开
puzzle-flawless = 解开了，没有失误，也没用提示
puzzle-try-for-star = 没有失误、不用提示才能得星
puzzle-not-counted = 不全是你自己走的，所以不算解开
puzzle-next = 下一题
refused-guess = 没有翻开：这是在猜。目前还看不出圈出的格子是安全的。
refused-layout = 这是一种布局的一部分，它符合所有已知信息，而圈出的格子是雷。
refused-mine = 没有翻开：已知信息已经证明圈出的格子是雷。
rules-puzzle = 这是谜题：只要靠推理能解完，就不许猜。
rules-totals-lines = 一串格子末端的数字是其中的雷数。指向它可以看到这些格子。
daily-puzzle = 每日谜题
calendar = 往日
calendar-earlier = 上个月
calendar-later = 下个月
calendar-legend = 星星表示当天完成，计入连续天数；对勾表示事后完成。
calendar-day =
    { $date }{ $state ->
        [star] ，有星星
        [tick] ，有对勾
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
keep-long = 保留这个模式
keep-offer = “{ $name }”还不在你的模式里。
kept = 已加入你的模式：{ $file }
clipboard = 剪贴板
paste = 粘贴链接或雷区
paste-short = 粘贴
paste-empty = 里面没有文字。请先复制链接、雷区、局面或模式。
paste-needs-file = 谜题包、课程和主题不能粘贴。请存成 .ron 文件再打开。
redo = 重做
number = { $value }
editor = 编辑器
editor-open = 制作谜题
editor-heading = 自己制作
editor-new = 在这种雷区上新建
editor-new-short = 新建谜题
editor-played = 编辑这道谜题
editor-discard = 丢弃
editor-usual-name = 我的谜题
editor-author = 作者
editor-word = 寄语
editor-begin = 先画上一些雷，再画出一开始就翻开的格子。
editor-open-some = 接下来画出开局就翻开的格子，或者交给“使其可解”来选。
editor-tool =
    { $tool ->
        [Mine] 画雷
        [Open] 画一开始就翻开的格子
        [Silent] 画不显示数字的格子
        [Hole] 在雷区上挖洞
       *[Region] 画区域 { $number }，再选一次换下一个
    }
editor-tool-short =
    { $tool ->
        [Mine] 雷
        [Open] 翻开
        [Silent] 无数字
        [Hole] 洞
       *[Region] 区域
    }
editor-cell =
    { $kind ->
        [hole] 洞
        [mine] 雷
        [open] 一开始就翻开
        [silent] 安全，无数字
        [open-silent] 一开始就翻开，无数字
       *[safe] 安全
    }
editor-make-solvable = 使其可解
editor-trim = 去掉多余线索
editor-trim-short = 精简
editor-more = 保存及更多
editor-try = 试玩
editor-trying = 试玩：{ $name }
editor-trial = 正在试玩你的谜题
editor-back = 回到编辑器
editor-save = 保存
editor-saved = 已存入你的模式：{ $file }
editor-row-totals = 显示每行的雷数
editor-column-totals = 显示每列的雷数
editor-scatter = 随机布雷
editor-limit = 增减线索时允许的最难一步
editor-limit-name =
    { $grade ->
        [single] 一条线索
        [pairs] 两条
        [chains] 多条
       *[counting] 不限
    }
editor-opened =
    翻开了 { $count } 格{ $best ->
        [yes] ，不能再少了。
       *[no] ，也许还能更少。
    }
editor-opened-none = 不需要再翻开格子。
editor-trimmed = 已去掉线索：盖上 { $covered } 格，隐去 { $silenced } 个数字。
editor-trimmed-none = 没有多余的线索。
editor-not-solvable-yet = 请先使其可解。
editor-breaks-law = 这些雷违反了法则：{ $law }。
editor-unplayable = 还不能玩：{ $cause }
editor-refused = 没有做这个改动：{ $cause }
editor-cannot-open = 编辑器打不开它：{ $cause }
editor-too-large = 编辑器最多支持 { $limit } 格
analyser = 分析器
analyser-open = 分析局面
analyser-begin = 粘贴一个局面，或者在这里填上数字。
analyser-certain = 肯定安全：{ $safe } 格。肯定是雷：{ $mines } 格。
analyser-guess = 没有已知安全的格子。最佳猜测已圈出，是雷的概率为 { $percent }%。
analyser-finished = 所有安全格都已翻开。
analyser-estimated = 概率是估计值。
analyser-contradiction = 没有任何布局符合这个局面。请检查数字和雷数。
analyser-write = 填 { $label }
analyser-tool-short =
    { $tool ->
        [Reveal] 翻开
        [Cover] 盖上
        [Flag] 插旗
       *[Write] 写数
    }
analyser-cover = 盖上格子
analyser-flag = 插旗
analyser-reveal = 翻开粘贴的雷区
analyser-more = 大小与雷数
analyser-explain = 讲解
analyser-totals = { $count } 个总数，用空格隔开。行从上往下，列从左往右。
analyser-cover-all = 盖上所有格子
analyser-plain = 按普通规则重新开始
analyser-cannot-open = 无法在这里分析这个局面：{ $cause }
analyser-too-large = 分析器最多支持 { $limit } 格
practice-mistake = 有过失误
practice-race = 与幽灵竞速
practice-picked-board = 指定了 3BV
speech-line = 从{ $place }开始的一串格子
link-damaged = 链接已损坏或不完整。请重新要一份，并完整复制。
link-newer = 这个链接来自更新版本的 Surefoot
link-too-large = 这个链接解压后超过 { $limit } MiB
link-empty = 这个网址没有指明任何游戏
layout-mark = `{ $found }` 不是布局里的符号。`*` 是雷，`.` 是安全格，`o` 一开始就翻开，`?` 无数字，`_` 两者兼有，`-` 是洞。
layout-too-large = 谜题最多 { $limit } 格
layout-layers = 布局的 { $count } 行不能平均分给这么多层
layout-differs = 谜题的 `{ $field }` 由布局决定，应为 { $found }
layout-mines-stay = 谜题的雷不会移动，所以不能宽恕或惩罚猜测
layout-for-walker = 谜题要全部翻开，不能是穿越
listed-needs-tiles = `Listed` 需要 `Tiles` 雷区
listed-wrong = `Listed` 要为图块的 { $count } 个格子各给一个列表，每个最多 { $limit } 项，取值从 0 到 { $last }
pack-count = 谜题包应有 1 到 { $limit } 道题
pack-too-large = 加上这道题，谜题包超过了 { $limit } 格，或法则多得无法检查。请拆成两个。
pack-inherited = 这道题与它继承的 `{ $field }` 不相容：{ $cause }
pack-unknown = 没有谜题包 `{ $id }`。{ $advice }
pack-no-such-puzzle = 谜题包 `{ $id }` 只有第 1 到 { $count } 题
option-expected-puzzle = 应为谜题包和题号，例如 first-steps/3
lesson-too-large = 课程的雷区最多 { $limit } 格
kind-pack = 这是谜题包。请在游戏里打开，或放进 `packs` 文件夹。
kind-lesson = 这是课程。请从游戏菜单打开，或放进 `lessons` 文件夹。
kind-tametsi = 这是 Tametsi 关卡。请在游戏里打开，或交给 `surefoot convert`。
tametsi-xml = 这不是有效的 XML：{ $reason }
tametsi-not-a-level = Tametsi 关卡应以 `<PUZZLE>` 开头，这个不是
tametsi-cut = 文件在 `</PUZZLE>` 之前就结束了，可能不完整
tametsi-flag = `{ $field }` 应为 true 或 false，而不是 `{ $found }`
tametsi-points = `{ $field }` 需要用逗号分开的成对数字，至少 { $count } 对
tametsi-id = 每个节点都要有自己的 `ID`
tametsi-no-node = 没有 id 为 `{ $id }` 的节点
tametsi-no-nodes = 这个关卡没有 `NODE`
tametsi-too-large = 这种关卡最多 { $limit } 个节点
tametsi-unplayable = 这个关卡无法在这里玩：{ $cause }
check-lesson = 正常：课程 { $name }
check-pack = 正常：谜题包 { $name }，共 { $count } 题
check-undecided = 每个 # 都可能是雷，也可能安全：
check-undecided-tiles = 这些格子（从 0 数起）可能是雷，也可能安全：{ $cells }
check-other-grade =
    `reasoning` 写的是 { $stated }，但{ $found ->
        [none] 推理解不开这道题
       *[other] 这道题的等级是 { $found }
    }
convert-tametsi = Tametsi 关卡只能转换成谜题，文件名应以 .ron 结尾
help-puzzle = 谜题包里的一道题，例如 first-steps/3 或 FILE.ron/3
help-daily-puzzle = 今天或指定日期的每日谜题
help-link = 链接指定或携带的游戏
page-paste = 粘贴链接、雷区或局面：
text-too-long = 文字超过了 { $limit } 个字的上限
size-side = 每边应为 1 到 { $limit } 格，而不是 { $side }
size-cells = { $cells } 格超过了上限 { $limit }
preset-too-many-mines = { $cells } 格最多容纳 { $limit } 颗雷
preset-too-full-for-opening = 为了留出开局的空，这个雷区最多容纳 { $limit } 颗雷
preset-share = 此处是 0.0 到 1.0 之间的比例，例如 0.2 表示五分之一
preset-either = `{ $first }` 和 `{ $second }` 只能写一个
extends-alone = `extends` 需要其他模式，而这里没有
extends-circle = `{ $id }` 又反过来继承了这个模式
extends-inherited = `{ $field }` 取自本文件所继承的模式，但不适用：{ $cause }
extends-broken-at = 本文件所继承的模式有错：{ $problem }
table-repeated = 表里有两个 { $value }。请把一个值的所有标签写在同一个列表里。
preset-density = 密度不小于 0.0 且小于 1.0，例如 0.2 表示五分之一
extends-broken = 被继承的模式 `{ $id }` 有错误
extends-too-deep = 一个模式最多继承 { $limit } 层
given-for-walker = 行走者从 `from` 出发，所以 `Given` 不能与 `goal: Cross(…)` 同用
variant-too-large = 使用多边形格子、预先翻开的格子，或自创的数字、法则、雷数提示时，雷区最多 { $limit } 格
list-too-long = 这个列表超过了 { $limit } 项的上限
rows-empty = 至少要有一排不是空的
rows-too-large = 超过了 { $limit } 行或列的上限
rows-uneven = 第 { $row } 排与第一排不一样长，而重复铺开的各排必须等长
weights-need-sum = `weights` 只能配合 `counts: Sum`，因为其他数字不做加法
weights-range = 权重应在 −{ $limit } 到 { $limit } 之间
numbers-too-many = 这些数字的取值或标签可能超过 { $limit } 种的上限
counts-own-neighbours = `neighbours` 只能配合 `counts: Sum`。其他数字各有自己要看的格子。
counts-one-layer = 环和视线都在同一层内，所以不能与 `layers` 同用
sight-on-tiles = `Sight` 需要直线，而多边形格子没有
sight-on-wrapped-hexagons = 在首尾相接的六边形雷区上，`Sight` 的视线会彼此交叉
straight-line-too-long = 这需要读整条线，在这种雷区上每条线最多 { $limit } 格
ring-too-long = 这要求一圈最多 { $limit } 格，而有的格子相邻的更多
shown-run-lengths = `RunLengths` 给出的是一串数而不是一个值，所以只能用 `Exact` 显示
shown-modulo = `Modulo` 的除数应在 2 到 { $limit } 之间
shown-off-by = `OffBy` 的数应在 1 到 { $limit } 之间
table-gap = 数字可能取值 { $value }，而表中没有它的标签
table-too-many-labels = 每个值最多 { $limit } 个标签
table-bad-label = `{ $label }` 不能作标签。标签应有 1 到 { $limit } 个字符，不含方括号，两端没有空格。
pattern-empty = 图案至少要有一个 `*` 或 `.`
pattern-mark = 图案里出现了 `{ $found }`。雷请用 `*`，安全格请用 `.`，任意请用 `-`。
pattern-on-tiles = 图案需要行和列，而多边形格子没有。`EachMine` 适用于任何雷区。
knight-on-tiles = 马步需要行和列，而多边形格子没有
law-bad-list = `{ $name }` 应有 1 到 { $limit } 个数，每个在 { $least } 到 { $most } 之间
law-on-mark = `on` 里出现了 `{ $found }`。法则生效处请用 `#`，其余请用 `-`。
law-on-nothing = `on` 里没有 `#`，这条法则在哪里都不生效
law-says-nothing = 这条法则什么也没规定。请至少写出其中一项：{ $names }。
law-no-edge = `at_edge` 需要边缘，而这个雷区四面相接
laws-too-much = 加上这条法则后，各法则要看的格子总数超过了 { $limit } 的上限。请缩小雷区。
law-impossible = 雷数为 { $mines } 时，没有任何布雷符合这条法则
laws-impossible = 雷数为 { $mines } 时，没有任何布雷能同时符合这条法则和前面的法则
layout-breaks-law = 这些雷违反了法则：{ $law }
total-repeated = 列表里已经有这一项
region-empty = 区域或一串格子至少要有一格
region-repeats = 这个总数里 { $x },{ $y } 出现了两次
region-color = `{ $found }` 不是颜色。请写成 "#rrggbb" 或 "#rgb"。
tiles-none = `cells` 至少要有一个多边形
tiles-corners = 多边形应有 3 到 { $limit } 个顶点
tiles-coordinate = 坐标应在 −{ $limit } 到 { $limit } 之间
tiles-crossed = 这个多边形与自身相交。请按绕行的顺序列出顶点。
tiles-flat = 这个多边形太扁，放不下数字
tiles-parallel = `across` 和 `down` 必须指向两个不同的方向
tiles-too-long = 这个多边形的长度超过了普通格子宽度的 { $limit } 倍
tiles-too-far = 雷区的长度会超过普通格子宽度的 { $limit } 倍
tiles-overlap = 多边形 { $first } 与多边形 { $second } 重叠
tiles-overlap-repeat = 多边形 { $first } 与另一组里的多边形 { $second } 重叠。请检查 `across` 和 `down`。
tiles-too-many-neighbours = 与这个多边形相邻的格子超过了 { $limit } 个的上限
tiles-tangled = 与这一组交错的其他组超过了 { $limit } 个的上限。请把组内的多边形靠拢。
tiles-width = 每一排必须由完整的组构成，每组 { $count } 格
preset-no-lives = `Lives` 至少要有 1 条命
preset-reasoning-alone = `reasoning` 用于给无猜局面分级，须配合 `guessing: Never`
no-fair-board = 没有找到只靠推理就能扫完的局面。请换一格开始，减少雷数，或加大雷区。
ghost-other-rules = 竞速只能在对手的原雷区、按原规则进行
ghost-no-moves = 这一局没有翻开任何格子，无法竞速
ghost-too-large = 幽灵最多 { $cells } 格、{ $moves } 步，时长不超过一天
option-expected-range = 应为 25-30 这样的范围；不设上限可写 100-
no-board-in-range = 没有找到 3BV 在 { $least } 到 { $most } 之间的雷区。请放宽范围，或选更常见的数值。
preset-3bv-range = 3BV 范围应从小到大，而这个雷区的 3BV 最多为 { $limit }
no-fair-board-without-givens = 没有找到从一格开始只靠推理就能扫完的局面。请试试 `first_click: Given`，它总有这样的局面。
no-board-in-time = 寻找局面没能完成。请缩小雷区，放宽法则，或使用 `reasoning: Pairs`。
no-lawful-board = 没能找到符合这些规则的布雷。请缩小雷区，换一个雷数，或放宽法则。
no-layout-obeys = 雷数为 { $mines } 时，没有任何布雷符合这些法则。
no-layout-from-start = 没有符合法则的布雷能从这一格开始。请换一格，或使用 `first_click: Given`。
no-graded-board = 没有找到恰好需要这种推理的局面。请换一个雷数或级别。
preset-no-offsets = `Offsets` 至少要有一步能走到别的格子
preset-offsets-limit = `Offsets` 最多 { $limit } 步，每个方向最多 { $reach } 格
preset-offsets-on-shape = 在这么大的形状上，`Offsets` 最多只能有 { $limit } 步
preset-shape-size = 这与 `shape` 不符，后者在这个方向上是 { $side } 格。请删去此项。
preset-shape-mark = 第 { $row } 排出现了 `{ $found }`。格子请用 `#`，缺口请用 `-`、`.` 或空格。
preset-odd-hex = 首尾相接的六边形雷区，排数必须是偶数，否则上下对不齐
preset-logic-needs-clues = 推理离不开数字，所以 `guessing: Never` 不能配合 `Hidden`
preset-underfoot-alone = `Underfoot` 需要有人行走：请加上 `goal: Cross(…)`
preset-time-limit = 时限应在 0.001 到 { $limit } 秒之间
preset-end-off-board = { $x },{ $y } 不是雷区里的格子
preset-end-on-mine = `from` 或 `to` 上有雷
preset-ends-equal = `from` 和 `to` 是同一格
preset-no-route = 即使没有雷，也无法从 `from` 走到 `to`
preset-one-way = 走法不能原路返回时，`guessing: Never` 须配合 `jump_back: true`
preset-too-full-to-cross = 为了留出通路，这个雷区最多容纳 { $limit } 颗雷
options-conflict = 这些选项与模式的 `{ $field }` 冲突：{ $cause }
start-is-walkers = 这个模式的起点是 { $x },{ $y }
media-fault = { $file }：{ $cause }
media-outside = 主题只能读取自己文件夹里的文件
media-not-png = 这不是完整的 PNG 图片
media-not-wav = 这不是完整的单声道或立体声 WAV 音频
media-picture-limit = 图片每边最多 { $limit } 像素
media-not-a-strip = 这应是横排 { $frames } 帧的长条图片，{ $width }×{ $height } 像素太窄了
media-sound-limit = 音效最长 { $limit } 秒
preset-unknown = 没有 `{ $id }` 这个模式。{ $advice }
theme-unknown = 没有 `{ $id }` 这个主题。{ $advice }
theme-dropped = 这是一个主题。请把它放进 { $folder }，再到“设置”里选用。
theme-circular = 主题 `{ $id }` 最终继承了它自己
theme-too-deep = 主题最多继承 { $limit } 层
theme-bad-color = 颜色应写成 "#rrggbb" 或 "#rgb"
text-bad-header = 开头应为 `9x9/10` 这样的格式，而不是 `{ $found }`
text-no-rows = 这里没有局面
text-row-is-comment = 这看起来是一排格子，但以 `#` 开头的行是注释。雷用 `*`，安全或未开的格子用 `.`，缺口用 `-`。
text-row-count = 开头写的是 { $wanted } 排，实际有 { $found } 排
text-row-length = 这一排有 { $found } 格，而雷区宽 { $wanted } 格
text-mine-count = 开头写的是 { $wanted } 颗雷，实际有 { $found } 颗
text-bad-label = 按这些规则，没有格子能显示 `{ $found }`。其他模式的标签需要指定那个模式。
text-bad-total = `{ $found }` 不是雷数。`=` 后面应为整数。
text-total-count = 这里有 { $found } 个雷数，而规则有 { $wanted } 个
text-no-totals = 这些规则有雷数提示，所以首行之后的一行必须是 `=` 和 { $wanted } 个雷数
text-no-safe-cell = 雷区至少要有一个安全的格子
text-second-start = 局面里最多只能有一个 `S`
text-bad-board-mark = `{ $found }` 不是格子。雷用 `*`，安全的格子用 `.`，起点用 `S`，缺口用 `-`。
text-bad-position-mark = `{ $found }` 不是格子。未翻开用 `.`，另可用 `F`、`?`、`3` 或 `[12]` 这样的数字，缺口用 `-`。
start-off-board = 这不是雷区里的格子，雷区的范围是 0,0 到 { $x },{ $y }
start-is-given = 这种游戏从预先翻开的格子开始，不能另选起点
start-on-mine = 这一格是雷
option-expected-pair = 应为两个整数，例如 { $example }
option-expected-date = 应为日期，例如 2027-01-31
option-expected-number = 应为不小于 0 的整数

## The command line

no-display = 没有可以打开窗口的显示器。请在桌面环境中启动 Surefoot，或用 `surefoot --help` 查看不需要窗口的功能。
display-unreachable = 无法连接显示器。请检查 DISPLAY 或 WAYLAND_DISPLAY，或在桌面环境中启动 Surefoot。
no-driver = 没有找到显卡驱动。请安装 Vulkan、Metal、DirectX 12 或 OpenGL 驱动（Debian 和 Ubuntu 上为 mesa-vulkan-drivers）。
no-library = 窗口需要 { $library }，但系统里没有。请用软件包管理器安装，或运行 scripts/play。
no-window-built = 这份 Surefoot 编译时未包含窗口。请用默认功能重新编译。
window-failed = 窗口因错误而停止。更新显卡驱动也许能解决。
no-such-command = 没有 `{ $name }` 这个命令或文件。{ $advice }
output-failed = 无法写入输出：{ $reason }
check-nothing = 这个文件夹里没有 .ron 文件
check-preset = 通过：{ $name }，{ $size }
solve-contradiction = 没有任何布雷方式符合这个局面。
solve-exploded = `{ $found }` 被当作已踩中的雷，这样就没有符合的布局。未开的格子请用 `.`。
solve-summary = 安全的格子（ok）：{ $safe }。必定是雷（*）：{ $mines }。其余显示的是有雷的概率。
solve-group = { $letter }：{ $bound }
solve-move = 翻开 { $cell }。
solve-over = 对局已结束。
autoplay-report = { $games } 局胜 { $wins } 局：{ $rate }%（95% 置信区间 { $low }% 至 { $high }%），起始种子 { $seed }
check-theme = 通过：主题 { $name }
check-density = 雷密度：{ $percent }%
check-3bv = 典型 3BV：{ $median }
check-wins = 自动扫雷 { $games } 局，胜率 { $percent }%（95% 置信区间 { $low }% 至 { $high }%）
check-too-large-to-play = 雷区太大，未尝试自动扫雷
check-too-slow-to-play = 自动扫雷在两秒内未能完成一局
check-no-guess-found = 无猜局面：可以生成
check-no-guess-missing = 无猜局面：从中央开始无法生成。{ $cause }
check-no-guess-slow = 无猜局面：两秒内未找到
help-about = 一款手再快也不丢操作、用文本编辑器就能改造的扫雷。不带命令时，以上次玩的模式打开窗口。
help-file = 要打开的模式或谜题包（.ron）、雷区、局面、录像、Tametsi 关卡或链接
help-console = 每当对局变化就以文本输出，供脚本和机器人使用
help-preset = 作为基础的模式；下列选项会覆盖它的字段 [默认：beginner]
help-size = 雷区的宽和高，各为 1 到 1000
help-mines = 雷数，最多比格子数少 1
help-seed = 选项和第一下相同时，同一种子在哪里都生成同一局面
help-start = 立即布雷，视同第一下点在这一格（左上角为 0,0）
help-first-click = 第一格可能是雷、必不是雷，或必定开空
help-board = 玩这个文本、MBF 或 ABF 文件或局面链接里的局面，或用 / 连接的各排：* 是雷，. 是安全，S 是起点
help-presets = 列出各模式：先是 id，再是名称
help-check = 检查模组，指出每个错误的行和列，并为谜题评级
help-path = 文件，或存放它们的文件夹
help-generate = 以文本输出局面，起点标为 S
help-generate-json = 每个局面输出一行 JSON，含标签、雷数提示和预先翻开的格子
help-count = 局面的个数，从这个种子起依次生成
help-guessing = 可能要猜；无猜；死猜必定安全；或在此之上，不必要的猜必定踩雷
help-reasoning = 无猜局面所需的最难一步：一个数字、两个、更多，或总雷数
help-solve = 给出局面的精确概率、确定的格子和推理过程
help-positions = 文本形式的局面；不指定文件则从标准输入读取，读到一个回答一个
help-solve-preset = 局面不是普通方格时，它所用的模式
help-solve-json = 每个局面输出一条 JSON
help-explain = 附上某格安全的最简推理
help-move = 附上自动扫雷会翻开的格子
help-autoplay = 自动扫雷，并报告胜率
help-games = 对局数，从这个种子起依次进行
help-daily = 每日挑战：今天的，或指定日期的
help-replay = 不开窗口重放录像，并输出数据和复盘
help-measure-file = 雷区、录像或链接
help-measure = 输出雷区的 3BV、ZiNi 和扫完它的最少点击
help-cell-size = 本次运行的格子边长（像素）。窗口随雷区调整。
help-bbbv = 只生成 3BV 在此范围内的雷区，如 25-30
help-replay-file = 录像：.sfr、.evf、.evfs、.avf、.rmv、.mvf 或 .rawvf
help-convert = 按扩展名转换录像、雷区或关卡
help-convert-in = 任何录像，MBF、ABF 或文本雷区，或 Tametsi 关卡（.puz）
help-convert-out = 录像（.sfr、.evf）、雷区（.mbf、.txt）或谜题（.ron）
help-records = 列出所有已完成的对局，或导出、导入全部内容
help-csv = 输出 CSV
help-export = 把所有对局、纪录、设置和模组写入这个 .surefoot 文件
help-import = 导入此 .surefoot 文件中的新内容，或此文件夹里的录像
help-lang = 代替系统语言：{ $known }
help-json = 输出 JSON
help-examples =
    示例：
    {"  "}surefoot --preset expert
    {"  "}surefoot --size 50x30 --mines 300 --first-click opening
    {"  "}surefoot generate --preset expert --seed 7 --count 3
    {"  "}surefoot check my-preset.ron

    设置、对局和你自己的 presets/ 位于系统的数据文件夹，或 SUREFOOT_HOME。
    退出状态：0 为成功，1 为输入不可用，2 为调用有误。

## The web page. These are shown before the game has loaded, so they are single lines with no arguments.

page-description = 一款手再快也不丢操作、用文本编辑器就能改造的扫雷。
page-title = Surefoot 扫雷
page-board = 扫雷雷区
page-screen = 屏幕内容
page-loading = 正在加载…
page-no-script = Surefoot 需要 JavaScript。请为本页启用后重新加载。
page-no-webgl = 此浏览器不支持 WebGL2。请在设置中开启硬件加速，或换用新版的 Firefox、Chrome 或 Safari。
page-download-failed = 游戏下载失败。请检查网络后重试。
page-context-lost = 浏览器收回了图形资源，通常是因为内存不足。你的对局和战绩都还在。
page-crashed = Surefoot 自身出了故障。你的对局和战绩都还在。
page-reload = 重试
page-copy = 请复制：
page-choose-file = 选择文件…
page-cancel = 取消

## The names and descriptions of shipped presets and themes. Each id is `text` and the English words.

text-beginner = 初级
text-as-the-ranking-sites-play-it = 排名网站采用的初级。
text-beginner-8-8 = 初级 8×8
text-blitz = 闪电战
text-one-minute-and-never-a-guess-to-blame = 限时一分钟，而且绝不用猜。
text-cube = 立方体
text-1973-cross-a-cube-from-corner-to-corner-with-no-clues-at-all = 1973 年。从立方体的一角走到对角，没有任何线索。
text-expert = 高级
text-gentle = 入门
text-one-number-at-a-time-is-always-enough = 每次只看一个数字就够了。
text-heart = 爱心
text-a-board-drawn-in-text-with-three-lives-to-lose = 用文字画出的雷区，有三条命。
text-honeycomb = 蜂巢
text-hexagons-so-each-number-counts-six-cells = 六边形，每个数字只管六格。
text-intermediate = 中级
text-knight = 马步
text-a-number-counts-the-cells-a-knight-s-move-away-point-at-it-to-see-them = 数字算的是马步可达的格子。指向它就能看到。
text-mines = 雷区
text-1987-the-same-walk-but-numbers-stay-cells-can-be-marked-and-you-can-jump-back = 1987 年。同样是穿越雷区，但数字会保留，可以插旗，还能跳回走过的格子。
text-nostalgia = 怀旧
text-small-and-crowded-but-a-mine-asks-whether-to-go-on = 小而密，但踩雷后会问你是否继续。
text-reckoning = 精打细算
text-somewhere-you-must-count-the-mines-that-are-left = 总有一处需要数雷。
text-relentless-logic = 无情逻辑
text-1985-cross-the-field-seeing-only-the-number-underfoot = 1985 年。穿越雷区，只看得到脚下的数字。
text-steady = 稳健
text-needs-two-numbers-read-together-and-no-more = 需要两个数字合起来看，仅此而已。
text-strict = 严格
text-a-forced-guess-is-always-safe-and-a-needless-one-is-always-a-mine = 死猜必定安全，不必要的猜必定踩雷。
text-summit = 巅峰
text-larger-and-denser-than-expert-and-still-never-a-guess = 比高级更大更密，仍然无猜。
text-torus = 环面
text-opposite-edges-meet-so-there-is-no-corner-to-hide-in = 对边相接，没有角落可躲。
text-tower = 高塔
text-four-floors-a-number-also-counts-the-floors-above-and-below-up-to-26-cells = 共四层。数字还算上下两层，最多 26 格。
text-tricky = 刁钻
text-needs-a-chain-of-three-numbers-or-more = 需要把三个或更多数字串起来看。
text-windows-3-1 = Windows 3.1
text-1992-the-grey-one-that-everybody-played-question-marks-and-all = 1992 年。人人都玩过的灰色版本，连问号也在。
text-classic = 经典
text-dark = 深色
text-high-contrast = 高对比度
text-light = 浅色
text-heavyweights = 重量级
text-a-mine-on-a-tinted-cell-counts-twice = 染色格上的雷算两颗。
text-fibber = 说谎者
text-every-number-is-one-too-high-or-one-too-low = 每个数字不是多一，就是少一。
text-compass = 罗盘
text-a-number-looks-two-cells-up-down-left-and-right = 数字看上下左右各两格。
text-updraught = 上升气流
text-a-number-counts-the-block-that-lies-one-row-higher = 数字管的那一块往上移了一行。
text-fences = 篱笆
text-each-run-of-mines-around-a-cell-gets-a-number-of-its-own = 周围的每一段雷各有一个数字。
text-clumps = 成团
text-a-number-counts-runs-of-mines-however-long-they-are = 数字只数雷有几段，不管多长。
text-lighthouse = 灯塔
text-a-number-tells-how-far-it-can-see = 数字说的是它能看多远。
text-remainder = 余数
text-three-mines-count-as-none = 三颗雷等于没有。
text-tug-of-war = 拔河
text-mines-on-tinted-and-plain-cells-cancel-out = 染色格和普通格上的雷互相抵消。
text-two-tone = 双色
text-a-cell-counts-tinted-and-plain-mines-apart-and-does-not-say-which-is-which = 分别数染色格和普通格上的雷，但不说哪个是哪个。
text-no-clearing = 没有空地
text-every-2-2-block-has-a-mine = 每个 2×2 的方块里都有雷。
text-no-three = 不过三
text-three-mines-never-lie-in-a-line = 三颗雷从不连成一线。
text-couples = 成双
text-the-mines-lie-in-pairs-side-by-side = 雷两两并排成对。
text-fair-shares = 平均分配
text-each-row-and-each-column-has-three-mines = 每行每列都有三颗雷。
text-constellation = 星座
text-all-the-mines-hang-together-if-only-by-corners = 所有的雷连成一片，角碰角也算。
text-snake = 长蛇
text-the-mines-form-one-winding-path = 雷连成一条弯曲的路。
text-cave = 洞穴
text-the-safe-cells-are-one-cave-and-its-walls-grow-in-from-the-edge = 安全格连成一个洞，洞壁从边缘长进来。
text-fours = 四连块
text-the-mines-lie-in-groups-of-four = 雷四颗连成一片。
text-sidekicks = 搭档
text-no-mine-is-alone-in-its-row-one-lies-right-beside-it = 每颗雷的左边或右边都紧挨着另一颗。
text-shelves = 书架
text-the-mines-of-each-row-lie-in-one-piece = 每一行的雷连成一段。
text-buds = 花苞
text-a-mine-on-a-striped-cell-has-exactly-one-beside-it = 条纹格上的雷旁边恰好有一颗雷。
text-weave = 编织
text-no-three-alike-in-a-row-or-a-column-whether-mines-or-safe = 无论是雷还是安全格，横竖都不会三个相连。
text-crates = 木箱
text-the-mines-form-rectangles-which-hang-together-by-their-corners = 雷组成长方形，彼此以角相连。
text-triangles = 三角形
text-a-triangle-touches-twelve-others = 每个三角形与十二个相邻。
text-cairo = 开罗
text-pentagons-as-on-a-cairo-pavement-each-with-seven-neighbours = 像开罗街头铺地砖那样的五边形，各有七个邻居。
text-octagons = 八边形
text-an-octagon-has-eight-neighbours-and-a-square-only-four = 八边形有八个邻居，正方形只有四个。
text-fleet = 舰队
text-straight-ships-that-never-touch-with-a-count-for-each-row-and-column = 笔直的船互不接触，每行每列都给出雷数。
text-watchtowers = 哨塔
text-lines-of-sight-across-hexagons-where-mines-never-touch = 六边形上的视线，雷互不相邻。
text-blind-date = 相亲
text-couples-again-but-a-cell-only-says-whether-it-sees-an-odd-or-an-even-number = 雷仍然成双，但格子只说周围的雷是奇数还是偶数。
text-each-row-and-each-column-tells-its-mines = 每行每列都标出了雷数。
text-the-1-at-the-top-left-touches-only-one-covered-cell-what-does-that-leave-for-the-1-in-the-middle = 左上角的 1 只挨着一个未翻开的格子。那么中间的 1 还剩下什么？
text-first-steps = 第一步
text-each-number-counts-the-mines-that-touch-it-open-only-what-must-be-safe = 每个数字表示与它相邻的雷数。只翻开肯定安全的格子。
text-the-first-1-has-its-mine-in-one-of-two-cells-the-second-1-touches-both-of-them-and-one-more = 第一个 1 的雷在两格之一。第二个 1 挨着这两格，还多挨着一格。
text-two-at-a-time = 两两对照
text-when-no-number-helps-alone-compare-two-that-share-cells = 单个数字看不出来时，就比较两个有公共格子的数字。
text-a-dot-is-safe-but-tells-nothing-follow-the-numbers-round-it = 圆点是安全的，但什么也不说。顺着它周围的数字推理。
text-silence = 沉默
text-some-safe-cells-show-no-number-so-the-others-must-say-more = 有些安全格不显示数字，其余的数字就得多说一些。
text-no-number-touches-the-island-but-how-many-mines-are-there-in-all = 没有数字挨着那座小岛。可是一共有几颗雷？
text-the-count = 数雷
text-the-counter-at-the-top-is-a-clue-too-ask-how-many-mines-are-left-and-where-they-must-go = 顶上的计数器也是线索。想想还剩几颗雷，它们必须在哪里。
text-no-cell-here-has-a-number-begin-with-a-line-whose-total-is-0 = 这里的格子都没有数字。从总数为 0 的那一行或列开始。
text-lines = 行与列
text-the-region-holds-one-mine-and-the-1-touches-all-of-the-region = 区域里有一颗雷，而这个 1 挨着整个区域。
text-colours = 色块
text-a-coloured-region-is-a-clue-like-any-other-compare-it-with-the-numbers-that-look-into-it = 彩色区域和别的线索一样。把它和挨着它的数字比一比。
text-point-at-a-number-to-see-the-cells-that-it-counts = 指向一个数字，就能看到它所数的格子。
text-tiles = 镶嵌
text-cells-are-neighbours-wherever-they-touch-even-at-a-point = 格子只要相碰就是邻格，哪怕只碰到一个点。
text-there-is-only-one-mine-and-yet-the-number-is-2-where-can-it-be = 只有一颗雷，数字却是 2。它会在哪里？
text-the-1-at-the-top-left-means-0-or-2-and-touches-only-one-covered-cell-which-meaning-has-room = 左上角的 1 表示 0 或 2，却只挨着一个未翻开的格子。哪种意思放得下？
text-fibs = 小谎
text-1-1-is-two-mines-that-do-not-lie-side-by-side = 1,1 表示两颗互不相连的雷。
text-once-a-mine-has-its-partner-no-other-mine-can-lie-beside-either = 雷一旦有了同伴，两者旁边就不能再有别的雷。
text-the-snake-is-in-one-piece-and-never-branches-or-touches-its-own-side = 蛇是完整的一条，不分叉，也不贴着自己。
text-ships-lie-straight-and-never-touch-with-the-totals-that-is-enough = 船是笔直的，互不相碰。再加上各行各列的总数，就足够了。
text-ships-of-two-to-four-cells-lie-straight-and-never-touch = 船长两到四格，笔直，互不相碰。
text-couples-and-every-number-is-one-off = 雷成双成对，而且每个数字都差一。
text-one-snake-and-a-total-for-every-line-that-it-crosses = 一条蛇，再加上每行每列的总数。
text-couples-on-a-chessboard-so-each-pair-weighs-three = 成对的雷落在棋盘格上，所以每一对都算作三颗。
text-the-last-one-a-snake-seen-as-runs = 最后一题：一条蛇，数字给出的是各段的长度。
text-all-together = 融会贯通
text-laws-totals-and-odd-numbers-at-once-read-the-rules-first = 法则、总数和奇特的数字一起上场。先读规则。
text-hexagons-touch-only-at-their-sides-so-the-top-1-has-just-one-covered-neighbour = 六边形只在边上相邻，所以上面那个 1 只有一个未翻开的邻格。
