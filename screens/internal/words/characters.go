package words

import "chuhe/res"

// InCharacters returns a text in Chinese characters. Unless those are the player's own, it returns their meaning too.
func (w *Words) InCharacters(key string) (text, meaning string) {
	if w.ReadsChinese() {
		return w.Text(key), ""
	}
	text, _ = res.Simplified.Text(key)
	return text, w.Text(key)
}
