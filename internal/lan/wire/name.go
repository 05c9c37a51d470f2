package wire

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// The longest names and passcodes, in characters.
const (
	MaxNickname = 16
	MaxPasscode = 32
)

// Nickname returns a name as it is shown: on one line, with single spaces, and
// without the invisible characters that could disguise it or upset a terminal.
func Nickname(typed string) (string, error) {
	name := plain(typed)
	switch length := utf8.RuneCountInString(name); {
	case length == 0:
		return "", NicknameEmpty
	case length > MaxNickname:
		return "", NicknameTooLong
	}
	return name, nil
}

// NicknameKey is the same for names that differ only in case or width.
func NicknameKey(name string) string {
	return norm.NFKC.String(cases.Fold().String(norm.NFKC.String(plain(name))))
}

// Passcode returns a passcode as it is compared, so that a Chinese keyboard's full-width digits match.
func Passcode(typed string) (string, error) {
	// Normalising can bring in a space, and the result must survive being read again.
	code := plain(norm.NFKC.String(plain(typed)))
	if utf8.RuneCountInString(code) > MaxPasscode {
		return "", PasscodeTooLong
	}
	return code, nil
}

func plain(text string) string {
	visible := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case r == utf8.RuneError,
			unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point):
			return -1
		}
		return r
	}, text)
	return strings.Join(strings.Fields(visible), " ")
}
