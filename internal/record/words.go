package record

import (
	"strings"

	"chuhe/internal/game"
)

// headerNames gives the tag for each name that tags and header lines use, in
// lower case. Those of "Game" are known, and dropped.
var headerNames = func() map[string]string {
	names := map[string]string{}
	for tag, spellings := range map[string]string{
		TagTitle: "标题 標題 对局名称 對局名稱 棋局标题 棋局標題", TagEvent: "赛事 賽事 比赛 比賽 比赛名称 比賽名稱 赛事名称 賽事名稱", TagSite: "place 地点 地點 比赛地点 比賽地點 对局地点 對局地點",
		TagDate:  "日期 比赛日期 比賽日期 对局日期 對局日期 比赛时间 比賽時間 对局时间 對局時間 ngày",
		TagFirst: "white 红方 紅方 红方姓名 紅方姓名 红方棋手 紅方棋手 đỏ", TagSecond: "黑方 黑方姓名 黑方棋手 đen", TagTermination: "结束方式 結束方式",
		"Round": "轮次 輪次", "Group": "组别 組別", "Table": "台次 臺次", "Source": "来源 來源",
		"RedTeam": "红队 紅隊 红方单位", "BlackTeam": "黑队 黑隊 黑方单位", "RedTime": "红方用时 紅方用時",
		"BlackTime": "黑方用时 黑方用時", "RedRating": "红等级分 紅等級分", "BlackRating": "黑等级分 黑等級分",
		"TimeControl": "时间规则 時間規則", TagOpening: "开局 開局 布局 佈局", "ECCO": "",
		"Annotator": "解说 解說 评注 評注 評註", "Author": "录入 錄入 作者",
		"Referee": "裁判 裁判员 裁判員",
		"Result":  "结果 結果 比赛结果 比賽結果 对局结果 對局結果 棋局结果 棋局結果 kếtquả", "FEN": "", "Format": "", "SetUp": "", "Variant": "",
		"Game": "分类 分類 赛事类型 賽事類型 棋谱类型 棋譜類型 对局种类 對局種類 创建日期 創建日期 修改日期",
	} {
		for _, spelling := range append(strings.Fields(spellings), strings.ToLower(tag)) {
			names[spelling] = tag
		}
	}
	return names
}()

// tagName gives the usual spelling of a tag's name.
func tagName(name string) string {
	name = foldString(name)
	if known, ok := headerNames[strings.ToLower(name)]; ok {
		return known
	}
	return strings.Clone(name)
}

var resultWords = []struct {
	result game.Result
	words  []string
}{
	{game.FirstWins, strings.Fields("1-0 1:0 红胜 紅勝 红方胜 紅方勝 红先胜 紅先勝 黑先负 黑先負 黑负 黑負 黑方负 黑方負")},
	{game.SecondWins, strings.Fields("0-1 0:1 黑胜 黑勝 黑方胜 黑方勝 黑先胜 黑先勝 红先负 紅先負 红负 紅負 红方负 紅方負")},
	{game.Draw, strings.Fields("1/2-1/2 1/2 ½-½ 0.5-0.5 和棋 和局 红先和 紅先和 黑先和 和")},
}

// redsResults are a result from Red's side. They are too short to be taken for one anywhere but in its tag.
var redsResults = map[string]game.Result{"胜": game.FirstWins, "勝": game.FirstWins, "负": game.SecondWins, "負": game.SecondWins}

// cutResult reads a decided result that stands as a word of its own.
func cutResult(s string) (result game.Result, rest string, ok bool) {
	if first, _ := peek(s); !strings.ContainsRune("10½红紅黑和", first) {
		return game.Undecided, s, false
	}
	for _, kind := range resultWords {
		for _, word := range kind.words {
			if rest, ok := cutWord(s, word); ok {
				if next, _ := peek(rest); !isWordy(next) && next != '-' && next != '/' {
					return kind.result, rest, true
				}
			}
		}
	}
	return game.Undecided, s, false
}

var sideLabels = strings.Fields("红方 紅方 黑方 红 紅 黑 red black moves 着法 著法")

// cutLabel cuts a word that only announces a move, as in "红：炮二平五".
func cutLabel(s string) (rest string, ok bool) {
	for _, label := range sideLabels {
		if rest, ok := cutWord(s, label); ok {
			rest = skip(rest, func(r rune) bool { return r == ' ' || r == ':' })
			if move, _ := cutWholeMove(rest); move != nil && onlyMoves(rest) {
				return rest, true
			}
		}
	}
	return s, false
}

// A moveNumber is a number such as "12." or, before the second side's move, "12...".
type moveNumber struct {
	value          int
	dotted, second bool
}

// cutNumber reads a move number in any of the ways that people type one.
func cutNumber(s string) (n moveNumber, rest string, ok bool) {
	digits, _ := cutWord(s, "第")
	rest = digits
	for r, size := peek(rest); isDigit(r) && n.value < 10*MaxPlies; r, size = peek(rest) {
		n.value, rest = 10*n.value+int(r-'0'), rest[size:]
	}
	if len(rest) == len(digits) {
		return n, s, false
	}
	rest, _ = cutWord(rest, "回合")
	dots := 0
	rest = skip(rest, func(r rune) bool {
		switch r {
		case '.', ',', ':':
			dots++
		case '…', '⋯':
			dots += 3
		}
		return strings.ContainsRune(" .,:…⋯", r)
	})
	n.dotted, n.second = dots > 0, dots > 2
	return n, rest, true
}

// isMark tells whether r is punctuation or an annotation that a list of moves may hold.
func isMark(r rune) bool {
	isFootnote := r >= '①' && r <= '⑳'
	return isFootnote || strings.ContainsRune(`.,:;!?+-=#*|/"'_~>…⋯±∓∞⩲⩱→•`+"`", r)
}

// skipPunctuation drops the spaces and marks that cannot begin a move.
func skipPunctuation(s string) string {
	return skip(s, func(r rune) bool { return r == ' ' || r != '+' && r != '-' && isMark(r) })
}

// onlyMoves tells whether the next few words of a line are all moves and their numbers.
func onlyMoves(s string) bool {
	for range 8 {
		s = skipPunctuation(s)
		if r, _ := peek(s); strings.ContainsRune("\n{()红紅黑", r) {
			return true
		}
		if move, rest := cutWholeMove(s); move != nil {
			s = rest
		} else if _, _, ok := cutResult(s); ok {
			return true
		} else if _, rest, ok := cutNumber(s); ok {
			s = rest
		} else {
			_, isRed := cutWord(s, "red")
			_, isBlack := cutWord(s, "black")
			return isRed || isBlack
		}
	}
	return true
}

// opensMoves tells whether s starts a list of moves, rather than mentions one move.
func opensMoves(s string) bool {
	if n, rest, ok := cutNumber(s); ok && n.value == 1 {
		s = rest
	} else if move, rest := cutWholeMove(s); move != nil && !looksLikeWord(move) {
		s = skip(rest, func(r rune) bool { return r == ' ' || r == ',' || r == '\n' })
	} else {
		return false
	}
	move, _ := cutWholeMove(s)
	return move != nil
}
