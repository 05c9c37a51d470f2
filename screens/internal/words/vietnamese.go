package words

// The signs of Vietnamese notation, by those of WXF's: the piece, its file or place, and its direction.
var vietnameseSigns = [...]map[rune]string{
	{'K': "Tg", 'A': "S", 'E': "T", 'H': "M", 'R': "X", 'C': "P", 'P': "B"},
	{'+': "t", '.': "g", '-': "s"}, // trước, giữa, sau
	{'+': ".", '.': "-", '-': "/"}, // tiến, bình, thoái
}

// vietnamese rewrites a move from WXF's notation, which counts files and steps in the same way.
func vietnamese(wxf string) (text string) {
	for i, sign := range wxf {
		if i < len(vietnameseSigns) && vietnameseSigns[i][sign] != "" {
			text += vietnameseSigns[i][sign]
		} else {
			text += string(sign)
		}
	}
	return text
}
