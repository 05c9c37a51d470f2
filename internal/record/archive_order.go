package record

import (
	"archive/zip"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// sortNaturally puts 2 before 10, and 第二局 before 第十局, as a book has them.
func sortNaturally(files []*zip.File) {
	keys := make(map[*zip.File]string, len(files))
	for _, file := range files {
		keys[file] = NaturalKey(strings.ReplaceAll(file.Name, `\`, "/"))
	}
	slices.SortStableFunc(files, func(a, b *zip.File) int { return strings.Compare(keys[a], keys[b]) })
}

var numberInName = regexp.MustCompile(`[0-9]+|[〇零一二三四五六七八九十百千]+`)

// NaturalKey writes each number after its length, so that texts compare as the numbers do.
func NaturalKey(name string) string {
	return numberInName.ReplaceAllStringFunc(strings.ToLower(foldString(name)), func(number string) string {
		if !isDigitAt(number) {
			number = strconv.Itoa(chineseNumber(number))
		}
		number = strings.TrimLeft(number, "0")
		return fmt.Sprintf("%03d%s", len(number), number)
	})
}

// chineseNumber reads both 一百零五 and 一〇五.
func chineseNumber(text string) int {
	total, digits := 0, 0
	for _, r := range text {
		if unit := chineseUnits[r]; unit > 0 {
			total, digits = total+max(digits, 1)*unit, 0
		} else {
			digits = 10*digits + numeral(r)
		}
	}
	return total + digits
}

var chineseUnits = map[rune]int{'十': 10, '百': 100, '千': 1000}
