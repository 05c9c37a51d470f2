package record

import (
	"encoding/xml"
	"io"
	"regexp"
	"strings"
	"unicode"
)

// xmlPreamble is what may stand before the root: the declaration, comments, and a few lines of introduction.
var xmlPreamble = regexp.MustCompile(`^[^<\[{(]*(?s:<\?.*?\?>\s*|<!--.*?-->\s*|<!\w[^>]*>\s*)*`)

// xmlRoot returns the head of a text, from its root element on.
func xmlRoot(text string) string {
	head := headOf(text)
	return head[len(xmlPreamble.FindString(head)):]
}

// An element is an XML element, with the text that stands directly before its end.
type element struct {
	xml.StartElement
	text string
	line int
}

func (e element) attribute(name string) string {
	for _, a := range e.Attr {
		if strings.EqualFold(a.Name.Local, name) {
			return trim(a.Value)
		}
	}
	return ""
}

func (e element) name() string { return strings.ToLower(e.Name.Local) }

// readXML calls ended as each element ends, until it returns false. progress is the part of the text read so far.
func readXML(text string, ended func(e element, progress float64) bool) *Error {
	text = strings.Map(blankControl, text)
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.Strict, decoder.Entity = false, xml.HTMLEntity
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil } // it is decoded already
	var open []element
	var content strings.Builder
	for {
		token, err := decoder.Token()
		line, _ := decoder.InputPos()
		switch token := token.(type) {
		case xml.StartElement:
			if len(open) == MaxNesting {
				return &Error{Reason: TooDeep, Line: line}
			}
			open = append(open, element{StartElement: token, line: line})
			content.Reset()
		case xml.CharData:
			content.Write(token)
		case xml.EndElement:
			e := open[len(open)-1]
			open, e.text = open[:len(open)-1], trim(content.String())
			content.Reset()
			if !ended(e, float64(decoder.InputOffset())/float64(len(text))) {
				return nil
			}
		case nil:
			return xmlFault(len(open) > 0, int(decoder.InputOffset()) == len(text), line, err)
		}
	}
}

// xmlFault ignores whatever follows the root.
func xmlFault(inRoot, atEnd bool, line int, err error) *Error {
	switch {
	case !inRoot:
		return nil
	case atEnd:
		return &Error{Reason: CutShort, Line: line}
	}
	return &Error{Reason: Damaged, Line: line, Cause: err}
}

// blankControl removes the characters that XML forbids, and that old comments hold all the same.
func blankControl(r rune) rune {
	if unicode.IsControl(r) && !unicode.IsSpace(r) || r == '\v' || r == '\f' {
		return ' '
	}
	return r
}
